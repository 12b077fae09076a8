"""Temporal-difference learning: each position's chances move towards those of the positions that followed."""

from collections.abc import Sequence
from random import Random

import numpy as np

from catan.tuning.expert.self_play import Match
from games.bots.network_training import Trainer
from games.core.network import Floats, Network, softmax

TRACE = 0.85
"""The λ of TD(λ): each further turn counts this much less in a target."""
BATCH = 256


def targets_of(network: Network, match: Match) -> Floats:
    """What each turn's chances should have been, without the luck that came later."""
    rows = match.rows.astype(np.float32)
    chances = softmax(network(rows) + rows[..., -1])
    surprises = np.diff(chances, axis=0, append=match.result[None]) - match.luck
    later = np.arange(len(rows)) - np.arange(len(rows))[:, None]
    targets = np.clip(chances + np.triu(TRACE ** np.abs(later)) @ surprises, 0, 1)
    return np.asarray(targets / targets.sum(axis=1, keepdims=True), np.float32)


def learn(trainer: Trainer, matches: Sequence[Match], rate: float, random: Random) -> None:
    """One pass over all positions. A batch has one number of seats."""
    batches, order = [], np.random.default_rng(random.getrandbits(64))
    for seats in sorted({len(match.result) for match in matches}):
        alike = [match for match in matches if len(match.result) == seats]
        rows = np.concatenate([match.rows for match in alike])
        targets = np.concatenate([targets_of(trainer.network, match) for match in alike])
        parts = np.array_split(order.permutation(len(rows)), 1 + len(rows) // BATCH)
        batches += [(rows, targets, part) for part in parts]
    for index in order.permutation(len(batches)):
        rows, targets, part = batches[index]
        _learn_batch(trainer, rows[part].astype(np.float32), targets[part], rate)


def _learn_batch(trainer: Trainer, rows: Floats, targets: Floats, rate: float) -> None:
    trainer.step(rows, lambda scores: softmax(scores + rows[..., -1]) - targets, rate)
