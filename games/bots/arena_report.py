"""What the arena's results add up to. Pure Python."""

from collections.abc import Sequence
from math import ceil, sqrt
from statistics import fmean
from typing import NamedTuple

from games.bots.arena import Result

Z_95 = 1.959964
BANDS = 10


class Score(NamedTuple):
    """All the seats of one name together."""

    name: str
    seats: int
    win_rate: float
    low: float
    high: float
    mean_place: float
    seconds: list[float]


class Band(NamedTuple):
    """The forecasts that fell in one tenth of the scale, from `start` up."""

    start: float
    forecasts: int
    forecast: float
    won: float


def wilson_interval(rate: float, count: int) -> tuple[float, float]:
    weight = Z_95**2 / count
    centre = (rate + weight / 2) / (1 + weight)
    reach = sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[ceil(share * len(values)) - 1]


def scores(results: Sequence[Result]) -> list[Score]:
    """The most wins first."""
    found = []
    for name in sorted(set(results[0].names)):
        sat = [(result, seat) for result in results for seat, own in enumerate(result.names) if own == name]
        rate = sum(result.wins()[seat] for result, seat in sat) / len(results)
        low, high = wilson_interval(min(rate, 1.0), len(results))
        place = fmean(result.places[seat] for result, seat in sat)
        seconds = [spent for result, seat in sat for spent in result.seconds[seat]]
        found.append(Score(name, len(sat) // len(results), rate, low, high, place, seconds))
    return sorted(found, key=lambda score: -score.win_rate)


def forecasts_and_wins(results: Sequence[Result]) -> list[tuple[float, float]]:
    return [
        pair
        for result in results
        for chances in result.forecasts
        for pair in zip(chances, result.wins(), strict=True)
    ]


def bands(pairs: Sequence[tuple[float, float]]) -> list[Band]:
    groups: list[list[tuple[float, float]]] = [[] for _ in range(BANDS)]
    for pair in pairs:
        groups[min(int(pair[0] * BANDS), BANDS - 1)].append(pair)
    return [
        Band(index / BANDS, len(group), fmean(p for p, _ in group), fmean(won for _, won in group))
        for index, group in enumerate(groups)
        if group
    ]


def score_table(results: Sequence[Result]) -> str:
    rows = [["bot", "seats", "wins", "95% interval", "mean place", "mean ms", "p99 ms", "max ms"]]
    for score in scores(results):
        spent = score.seconds or [0.0]
        times = [f"{1000 * seconds:.1f}" for seconds in (fmean(spent), percentile(spent, 0.99), max(spent))]
        wins = [f"{score.win_rate:.1%}", f"{score.low:.1%} to {score.high:.1%}"]
        rows.append([score.name, str(score.seats), *wins, f"{score.mean_place:.2f}", *times])
    shared = sum(result.places.count(1) > 1 for result in results)
    return (
        f"{_aligned(rows)}\n\nMatches: {len(results)}, of {fmean(r.moves for r in results):.0f} moves on "
        f"average. With a shared first place: {shared}; each of k sharers gets 1/k of the win.\n"
        "Times are CPU time for a decision that offered a choice."
    )


def calibration_table(results: Sequence[Result]) -> str:
    pairs = forecasts_and_wins(results)
    found = bands(pairs)
    rows = [["chance", "forecasts", "mean forecast", "won"]]
    for band in found:
        span = f"{band.start:.0%} to {band.start + 1 / BANDS:.0%}"
        rows.append([span, str(band.forecasts), f"{band.forecast:.1%}", f"{band.won:.1%}"])
    gap = sum(band.forecasts * abs(band.forecast - band.won) for band in found) / len(pairs)
    brier = fmean((chance - won) ** 2 for chance, won in pairs)
    blind = fmean((1 / len(results[0].names) - won) ** 2 for _, won in pairs)
    return (
        f"{_aligned(rows)}\n\nMean gap between forecast and result: {100 * gap:.1f} points. "
        f"Brier score: {brier:.3f}; equal chances for all would score {blind:.3f}."
    )


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows
    )
