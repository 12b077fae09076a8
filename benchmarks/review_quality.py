"""The figures of docs/review.md, from self-play: `python -m benchmarks.review_quality catan 30`."""

import argparse
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice
from random import Random
from statistics import NormalDist, fmean, stdev

from catan.game import GAME as CATAN
from games.catalogue import BOT_MEMORY, Game, Observation
from games.chance import SeededChance
from games.core.notation import Line, play_line
from games.core.reasons import reason_text
from games.core.review import review_record
from games.rules import Event, Json
from ravens.game import GAME as RAVENS

LADDERS = {ladder.name: (game, ladder) for game in (CATAN, RAVENS) for ladder in game.ladders}
FALLBACK = "No single thing decides it"


def self_play(
    game: Game,
    options: Json,
    levels: Sequence[str],
    seed: int,
    watch: Callable[[Observation, str], None] | None = None,
) -> Json:
    """The record of a match with these bots in its seats. `watch` sees each decision and its move."""
    rules, random = game.rules, Random(seed)
    state = rules.start(len(levels), rules.check_options(options), SeededChance(random))
    position, moves = rules.write_position(state), []
    history: deque[list[Event]] = deque(maxlen=BOT_MEMORY)
    while seats := rules.ready_seats(state):
        seen = Observation.of(rules, state, seats[0], history)
        move = game.bots[levels[seen.seat]](seen, random)
        if watch:
            watch(seen, move)
        history.append([])
        state, line = play_line(rules, state, Line(seen.seat, move, None), random, history[-1])
        moves.append(str(line))
    return {"position": position, "moves": moves, "places": rules.places(state)}


def seatings(levels: Sequence[str], seats: int, matches: int) -> Iterator[list[str]]:
    """Each level sits in each seat equally often, and with each other level in the next seat."""
    count = len(levels)
    for seed in range(matches):
        others = [1 + (seed // count + step) % (count - 1) for step in range(count - 1)]
        offsets = islice(cycle([0, *others]), seats)
        yield [levels[(seed + offset) % count] for offset in offsets]


def chart_gap(review: Json, mistake: Json) -> float:
    """How far the chart's fall at a mistake is from its cost."""
    before, after = (review["chances"][mistake["number"] - back][mistake["seat"]] for back in (1, 0))
    return float(abs(before - after - mistake["cost"]))


def _mean(values: Sequence[float]) -> str:
    """With its standard error."""
    return f"{fmean(values):+.2f} ± {stdev(values) / len(values) ** 0.5:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ladder", choices=LADDERS)
    parser.add_argument("matches", type=int)
    arguments = parser.parse_args()
    game, ladder = LADDERS[arguments.ladder]
    hints: list[str] = []
    mistakes, gaps, seconds = [], [], []
    seats: defaultdict[str, list[Json]] = defaultdict(list)

    def hint(seen: Observation, move: str) -> None:
        if game.coach and levels[seen.seat] == game.levels[-1]:
            hints.append(reason_text(game.coach.reason(seen, move)) or FALLBACK)

    for seed, levels in enumerate(seatings(game.levels, game.seat_counts_on(ladder)[-1], arguments.matches)):
        record = self_play(game, ladder.options, levels, seed, hint)
        started = time.process_time()
        review = review_record(game, record)
        seconds.append(time.process_time() - started)
        mistakes += review["mistakes"]
        gaps += [chart_gap(review, mistake) for mistake in review["mistakes"]]
        for level, summary, place in zip(levels, review["summary"], record["places"], strict=True):
            seats[level].append({**summary, "won": place == 1})

    print(f"CPU for a review: {fmean(seconds):.2f} s on average, {max(seconds):.2f} s at most")
    for name, texts in (
        ("mistakes", [reason_text(m["reason"]) or FALLBACK for m in mistakes]),
        ("hints", hints),
    ):
        print(f"{len(texts)} {name}, {sum(FALLBACK in text for text in texts)} with only the fallback")
    notes = [bool(mistake["chart_note"]) for mistake in mistakes]
    unexplained = sum(gap > 0.011 and not noted for gap, noted in zip(gaps, notes, strict=True))
    print(f"Chart within a point of the cost: {fmean(gap <= 0.011 for gap in gaps):.1%}")
    print(f"Mean gap {100 * fmean(gaps):.1f} points; {sum(notes)} notes; {unexplained} unexplained")
    for level in game.levels:
        own = seats[level]
        grades = sorted(Counter(seat["opening"] or "-" for seat in own).items())
        quality, cost, won = (fmean(seat[key] for seat in own) for key in ("quality", "cost", "won"))
        print(f"{level}: {len(own)} seats, quality {quality:.1%}, cost {cost:.0%}, won {won:.0%}, {grades}")
    everybody = [seat for own in seats.values() for seat in own]
    scores = [NormalDist().inv_cdf(min(0.9995, max(0.0005, seat["luck"]))) for seat in everybody]
    print(f"Luck in standard deviations: {_mean(scores)}, spread {stdev(scores):.2f}")
    surplus = defaultdict(list)
    for part in (part for seat in everybody for part in seat["luck_parts"]):
        surplus[part["kind"]].append(part["got"] - part["expected"])
    print("; ".join(f"{kind} {_mean(values)}" for kind, values in surplus.items()))


if __name__ == "__main__":
    main()
