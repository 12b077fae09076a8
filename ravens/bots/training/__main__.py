"""Trains the two networks of `expert` from scratch, by seeded self-play."""

from argparse import ArgumentParser
from collections import deque
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from games.bots.network_training import Trainer
from games.chance import QuickChance
from games.core.network import Floats, Network, read_network
from ravens.bots.expert.features import Features
from ravens.bots.expert.valuation import NETWORKS, Networks, chances_from, network_files, position_of
from ravens.bots.training.self_play import play_races
from ravens.engine.rules import RULES

FIRST_SEED = 1_000_000
HIDDEN_LAYERS = (96, 32)
RACES_A_JOB = 50
ROUNDS_KEPT = 6
BATCH, EPOCHS = 512, 2
FIRST_RATE, DECAY = 0.002, 0.1


def untrained_networks() -> Networks:
    state = RULES.start(2, {}, QuickChance(Random(0)))
    features = Features(state, 0)
    seen, hidden = len(features.seen(position_of(state, 0))), len(features.hidden(state.board))
    return Networks(*(Network.untrained([size, *HIDDEN_LAYERS], seed=size) for size in (seen, seen + hidden)))


def fit(network: Network, rows: Floats, targets: Floats, seed: int) -> Network:
    """The rate falls to nothing, so that the last steps leave little noise in the weights."""
    random, trainer = np.random.default_rng(seed), Trainer(network, DECAY)
    steps, width = 1 + EPOCHS * len(rows) // BATCH, len(network.parameters[0])
    for step in range(steps):
        picked = random.integers(len(rows), size=BATCH)
        batch = rows[picked, :width]
        trainer.step(batch, partial(_error, batch, targets[picked]), FIRST_RATE * (1 - step / steps))
    return network


def _error(rows: Floats, targets: Floats, scores: Floats) -> Floats:
    return chances_from(scores, rows) - targets


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser("python -m ravens.bots.training", description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--after", type=int, default=0, help="go on from the output of this many rounds")
    parser.add_argument("--games", type=int, default=1000, help="in each round")
    parser.add_argument("--jobs", type=int, default=2, help="processes; the result does not depend on it")
    parser.add_argument("--output", type=Path, default=NETWORKS, help="a folder")
    given = parser.parse_args(arguments)
    if min(given.rounds, given.games, given.jobs, given.after + 1) < 1:
        parser.error("--rounds, --games and --jobs must be at least 1, and --after at least 0")
    if not given.output.is_dir():
        parser.error(f"--output: {given.output} is not a folder")
    if given.after and not all(path.is_file() for path in network_files(given.output)):
        parser.error(f"--after: {given.output} has no networks to go on from")
    networks = untrained_networks()
    if given.after:
        networks = Networks(*map(read_network, network_files(given.output)))
    played: deque[list[tuple[Floats, Floats]]] = deque(maxlen=ROUNDS_KEPT)
    with ProcessPoolExecutor(given.jobs) as pool:
        for number in range(given.after, given.after + given.rounds):
            seeds = range(FIRST_SEED + number * given.games, FIRST_SEED + (number + 1) * given.games)
            shares = [seeds[at : at + RACES_A_JOB] for at in range(0, len(seeds), RACES_A_JOB)]
            played.append(list(pool.map(partial(play_races, networks), shares)))
            # The first rounds' targets come from poor networks, so they are soon dropped.
            recent = [part for parts in list(played)[-(number // 3 + 1) :] for part in parts]
            rows, targets = (np.concatenate(parts) for parts in zip(*recent, strict=True))
            new_rows, new_targets = (np.concatenate(parts) for parts in zip(*played[-1], strict=True))
            error = np.std(_error(new_rows, new_targets, networks.both_hands(new_rows)))
            networks = Networks(*(fit(network, rows, targets, number) for network in networks))
            networks.save(given.output)
            print(f"Round {number + 1}: error {error:.4f}.", flush=True)


if __name__ == "__main__":
    main()
