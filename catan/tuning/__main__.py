import json
from argparse import ArgumentParser
from pathlib import Path

from tqdm import tqdm

from catan.bots.review.winning_chances import FITTED_PATH
from catan.bots.weights import TUNED_PATH, Weights, read_tuned
from catan.game import GAME
from catan.tuning.evolution import evolve
from catan.tuning.winning_chances import fit_confidence
from games.rules import Json

FIRST_SEED = 1_000_000
"""Far from the arena's, which start at 0."""
SAVE_EVERY = 100


def save(path: Path, ladder: str, values: Json) -> None:
    path.write_text(json.dumps({**json.loads(path.read_bytes()), ladder: values}, indent=1) + "\n")


def main() -> None:
    ladders = {ladder.name: ladder.options for ladder in GAME.ladders if ladder.name in read_tuned()}
    parser = ArgumentParser("python -m catan.tuning", description="Rewrites a JSON file under catan/bots/.")
    parser.add_argument("what", choices=("weights", "chances"), help="hard's weights, or the analyst's")
    parser.add_argument("ladder", choices=ladders)
    parser.add_argument("--games", type=int, default=4000, help="how many matches (default: 4000)")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first match's seed")
    parser.add_argument("--rate", type=float, default=0.02, help="how far one result moves the weights")
    parser.add_argument("--start", choices=("untuned", *ladders), help="default: the ladder's own weights")
    given = parser.parse_args()
    if given.games < 10 or not 0 < given.rate < 1:
        parser.error("--games must be 10 or more, and --rate between 0 and 1.")
    seeds, options = range(given.seed, given.seed + given.games), ladders[given.ladder]
    if given.what == "weights":
        start = Weights() if given.start == "untuned" else read_tuned()[given.start or given.ladder]
        for played, weights in enumerate(
            tqdm(evolve(start, options, seeds, given.rate), total=len(seeds)), 1
        ):
            if played % SAVE_EVERY == 0 or played == len(seeds):
                rounded = {name: float(f"{value:.3g}") for name, value in weights._asdict().items()}
                save(TUNED_PATH, given.ladder, rounded)
    else:
        save(FITTED_PATH, given.ladder, {"confidence": fit_confidence(options, tqdm(seeds))})


if __name__ == "__main__":
    main()
