"""Temporal-difference learning: each position's chances move towards those of the positions that followed."""

from collections.abc import Sequence
from copy import deepcopy

import numpy as np

from catan.tuning.expert.simulator import Match
from games.bots.network_training import Trainer
from games.core.network import Floats, Network, softmax

TRACE = 0.8
"""The λ of TD(λ): each further turn counts this much less in a target."""
BATCH = 512
WEIGHT_DECAY = 0.02


def targets_of(network: Network, match: Match) -> Floats:
    """What each turn's chances should have been, without the luck that came later."""
    rows = match.rows
    chances = softmax(network(rows) + rows[..., -1])
    surprises = np.diff(chances, axis=0, append=match.result[None]) - match.luck
    later = np.arange(len(rows)) - np.arange(len(rows))[:, None]
    targets = np.clip(chances + np.triu(TRACE ** np.abs(later)) @ surprises, 0, 1)
    return np.asarray(targets / targets.sum(axis=1, keepdims=True), np.float32)


class Learner:
    """The `network` that plays is a running mean of the one that is trained, which jitters with each step."""

    def __init__(self, network: Network, seed: int) -> None:
        self.network, self._random = network, np.random.default_rng(seed)
        self._trainer = Trainer(deepcopy(network), WEIGHT_DECAY)

    def learn(self, matches: Sequence[Match], rate: float) -> None:
        """One pass over all positions. A batch has one number of seats."""
        batches = []
        for seats in sorted({len(match.result) for match in matches}):
            alike = [match for match in matches if len(match.result) == seats]
            rows = np.concatenate([match.rows for match in alike])
            targets = np.concatenate([targets_of(self.network, match) for match in alike])
            parts = np.array_split(self._random.permutation(len(rows)), 1 + len(rows) // BATCH)
            batches += [(rows, targets, part) for part in parts]
        for index in self._random.permutation(len(batches)):
            rows, targets, part = batches[index]
            self._step(rows[part], targets[part], rate, min(0.5, 2 / len(batches)))

    def _step(self, rows: Floats, targets: Floats, rate: float, share: float) -> None:
        self._trainer.step(rows, lambda scores: softmax(scores + rows[..., -1]) - targets, rate)
        for mean, latest in zip(self.network.parameters, self._trainer.network.parameters, strict=True):
            mean += share * (latest - mean)
