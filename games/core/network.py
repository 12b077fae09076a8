"""A small neural network, which gives each row of features one score. The `expert` bots judge with it."""

import os
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

# The matrices are too small to gain from threads, and a site runs a process for each core anyway.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Precision = TypeVar("Precision", np.float32, np.float64)


class Network:
    """Fully connected layers with rectifiers between them. `parameters` has weights and biases by turns."""

    def __init__(self, parameters: Sequence[Floats]) -> None:
        self.parameters = list(parameters)
        self.layers = list(zip(self.parameters[::2], self.parameters[1::2], strict=True))

    @classmethod
    def untrained(cls, sizes: Sequence[int], seed: int) -> "Network":
        """`sizes` has the number of features, and then the width of each hidden layer."""
        random, parameters = np.random.default_rng(seed), []
        for inputs, outputs in pairwise([*sizes, 1]):
            spread = (2 / inputs) ** 0.5 if outputs > 1 else 0.01
            parameters += [random.normal(0, spread, (inputs, outputs)), np.zeros(outputs)]
        return cls([values.astype(np.float32) for values in parameters])

    def __call__(self, rows: Floats) -> Floats:
        """The last axis of `rows` holds the features, and the result lacks that axis."""
        values = rows.reshape(-1, rows.shape[-1])
        for weights, biases in self.layers[:-1]:
            values = values @ weights
            values += biases
            np.maximum(values, 0, out=values)
        weights, biases = self.layers[-1]
        scores: Floats = (values @ weights + biases).reshape(rows.shape[:-1])
        return scores

    def save(self, path: Path) -> None:
        np.savez(path, *self.parameters)


def read_network(path: Path) -> Network:
    with np.load(path, allow_pickle=False) as stored:
        return Network([stored[name] for name in stored.files])


network_at = cache(read_network)
"""Reads a file once in each process. A bot keeps only the path, as it is pickled for every decision."""


def softmax(scores: NDArray[Precision]) -> NDArray[Precision]:
    """Turns the scores along the last axis into shares that add up to 1."""
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: NDArray[Precision] = odds / odds.sum(axis=-1, keepdims=True)
    return shares
