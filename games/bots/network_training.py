"""Trains a `Network` by gradient descent, for the games' training commands."""

from collections.abc import Callable

import numpy as np

from games.core.network import Floats, Network

MOMENTUM, SQUARES_MOMENTUM = 0.9, 0.999


def gradients(network: Network, rows: Floats, error_of: Callable[[Floats], Floats]) -> list[Floats]:
    """The mean loss's gradient for each parameter. `error_of` gives its derivative for each score."""
    inputs = [rows.reshape(-1, rows.shape[-1])]
    for weights, biases in network.layers[:-1]:
        inputs.append(np.maximum(inputs[-1] @ weights + biases, 0))
    weights, biases = network.layers[-1]
    scores = (inputs[-1] @ weights + biases).reshape(rows.shape[:-1])
    error = (error_of(scores) / len(rows)).astype(np.float32).reshape(-1, 1)
    found: list[Floats] = []
    for depth in reversed(range(len(inputs))):
        found[:0] = [inputs[depth].T @ error, error.sum(axis=0)]
        if depth:
            error = (error @ network.layers[depth][0].T) * (inputs[depth] > 0)
    return found


class Trainer:
    """The Adam optimiser, with weight decay. It changes the network in place."""

    def __init__(self, network: Network, decay: float = 0.01) -> None:
        self.network, self._decay, self._steps = network, decay, 0
        self._means = [np.zeros_like(values) for values in network.parameters]
        self._squares = [np.zeros_like(values) for values in network.parameters]

    def step(self, rows: Floats, error_of: Callable[[Floats], Floats], rate: float) -> None:
        """For a cross-entropy loss, `error_of` is the predicted chances less their targets."""
        self._steps += 1
        size = rate * (1 - SQUARES_MOMENTUM**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        found = gradients(self.network, rows, error_of)
        for values, gradient, mean, square in zip(
            self.network.parameters, found, self._means, self._squares, strict=True
        ):
            # The small constants keep a dead unit's numbers from shrinking into the slow subnormal range.
            mean += (1 - MOMENTUM) * (gradient + 1e-20 - mean)
            square += (1 - SQUARES_MOMENTUM) * (gradient * gradient + 1e-20 - square)
            values -= size * mean / (np.sqrt(square) + 1e-8) + rate * self._decay * values
