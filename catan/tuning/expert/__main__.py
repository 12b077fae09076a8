import os

# Set before NumPy loads: its matrices are too small to gain from threads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from argparse import ArgumentParser, Namespace
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from zipfile import BadZipFile

from tqdm import tqdm

from catan.bots.expert.evaluator import NETWORK_PATH
from catan.bots.expert.features.rows import FEATURES
from catan.tuning.expert.learning import Learner
from catan.tuning.expert.self_play import play_match
from catan.tuning.expert.simulator import HIDDEN_LAYERS, CompilerFailed, Match, Simulator, check_shape
from games.core.network import Network, read_network

FIRST_SEED = 1_000_000
"""Far from the arena's, which start at 0."""
ROUND = 400
"""The matches that are played with one version of the network."""
KEPT, REPLAYED = 12_000, 1600
"""After each round it learns from `REPLAYED` matches, out of the later half of all or the `KEPT` latest."""


def train(network: Network, given: Namespace) -> None:
    seeds, rates = range(given.seed, given.seed + given.games), given.rates
    learner, random = Learner(network, seeds.start), Random(seeds.start)
    kept: deque[Match] = deque(maxlen=KEPT)
    with ThreadPoolExecutor(given.jobs) as pool:
        for played in tqdm(range(0, len(seeds), ROUND), unit_scale=ROUND):
            play = partial(play_match, Simulator(network), given.variant_weight)
            kept += pool.map(play, seeds[played : played + ROUND])
            latest = list(kept)[-(ROUND + played // 2) :]
            rate = rates[0] * (rates[1] / rates[0]) ** (played / len(seeds))
            learner.learn(random.sample(latest, min(REPLAYED, len(latest))), rate)
            network.save(given.out)


def main() -> None:
    parser = ArgumentParser("python -m catan.tuning.expert", description="Trains the network of expert.")
    parser.add_argument("--games", type=int, default=150_000, help="how many matches (default: 150000)")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first match's seed")
    parser.add_argument("--rates", type=float, nargs=2, default=(2e-3, 2e-4), help="first and last step size")
    parser.add_argument("--variant-weight", type=int, default=1, choices=range(10), help="more Catastrophes")
    parser.add_argument("--start", type=Path, help="a network to go on from (default: an untrained one)")
    parser.add_argument("--out", type=Path, default=NETWORK_PATH, help="default: the one that expert uses")
    parser.add_argument("--jobs", type=int, default=2, help="threads; the result is the same for any number")
    given = parser.parse_args()
    if given.games < 1 or given.jobs < 1 or not all(0 < rate < 1 for rate in given.rates):
        parser.error("--games and --jobs must be 1 or more, and --rates between 0 and 1.")
    if given.start and not given.start.is_file():
        parser.error(f"There is no file {given.start}.")
    if given.out.suffix != ".npz" or not given.out.parent.is_dir():
        parser.error("--out must end in .npz, and its folder must exist.")
    try:
        start = read_network(given.start) if given.start else Network.untrained([FEATURES, *HIDDEN_LAYERS], 0)
        check_shape(start)
    except (ValueError, TypeError, EOFError, BadZipFile):
        parser.error(f"{given.start} is no network of the right shape.")
    try:
        train(start, given)
    except CompilerFailed as error:
        raise SystemExit(error) from error


if __name__ == "__main__":
    main()
