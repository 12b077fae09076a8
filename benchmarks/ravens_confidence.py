"""Fits `CONFIDENCE` in ravens/bots/winning_chances.py to matches between different levels."""

from argparse import ArgumentParser
from collections.abc import Sequence

from games.bots.arena import Contest, play_matches
from games.bots.regression import fit_logistic
from ravens.bots.analyst import RavensAnalyst
from ravens.bots.levels import EXPERT, HARD, NORMAL
from ravens.bots.winning_chances import CONFIDENCE, logit
from ravens.engine.rules import RULES

FIRST_SEED = 500_000
PAIRS = ((("hard", HARD), ("normal", NORMAL)), (("expert", EXPERT.with_effort(0)), ("hard", HARD)))


def fitted_confidence(forecasts: Sequence[tuple[float, float]]) -> float:
    """From the chances shown, each with its result. A chance of 0 or 1 is not scaled, so it is left out."""
    rows, wins = zip(*(([logit(chance)], won) for chance, won in forecasts if 0 < chance < 1), strict=True)
    [slope] = fit_logistic(rows, wins, 1.0)
    return CONFIDENCE * slope


def main() -> None:
    parser = ArgumentParser("python -m benchmarks.ravens_confidence", description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="for each pair of levels")
    if (games := parser.parse_args().games) < 1:
        parser.error("--games must be at least 1")
    seeds, everything = range(FIRST_SEED, FIRST_SEED + games), []
    for pair in PAIRS:
        results = play_matches(Contest(RULES, {}, pair, RavensAnalyst()), seeds)
        forecasts = [(chances[0], result.wins()[0]) for result in results for chances in result.forecasts]
        print(f"{pair[0][0]} against {pair[1][0]}: {fitted_confidence(forecasts):.2f}", flush=True)
        everything += forecasts
    print(f"CONFIDENCE = {fitted_confidence(everything):.2f}")


if __name__ == "__main__":
    main()
