import numpy as np
import pytest

from games.bots.network_training import Trainer, gradients
from games.core.network import Network, softmax


def test_gradients_agree_with_small_changes_of_each_parameter():
    random = np.random.default_rng(0)
    # Double precision, so that the differences are not lost in rounding.
    network = Network([random.normal(size=each.shape) for each in Network.untrained([3, 5, 4], 0).parameters])
    rows, winners = random.normal(size=(7, 2, 3)), np.eye(2)[random.integers(2, size=7)]

    def loss_with(values, index, change):
        values[index] += change
        loss = -(winners * np.log(softmax(network(rows)))).sum() / len(rows)
        values[index] -= change
        return loss

    found = gradients(network, rows, lambda scores: softmax(scores) - winners)
    for values, gradient in zip(network.parameters, found, strict=True):
        slopes = [
            (loss_with(values, index, 1e-6) - loss_with(values, index, -1e-6)) / 2e-6
            for index in np.ndindex(values.shape)
        ]
        assert gradient.shape == values.shape
        assert gradient.ravel() == pytest.approx(slopes, abs=1e-5)
    assert np.abs(found[0]).max() > 0.1


def test_it_learns_a_function_that_no_straight_line_fits():
    rows, unseen = np.random.default_rng(0).uniform(-1, 1, (2, 200, 2)).astype(np.float32)

    def distance(rows):
        return np.abs(rows[:, 0] - rows[:, 1])

    network = Network.untrained([2, 16], seed=0)
    trainer = Trainer(network)
    for _ in range(400):
        trainer.step(rows, lambda scores: scores - distance(rows), rate=0.01)
    assert np.mean((network(unseen) - distance(unseen)) ** 2) < 0.02 * distance(unseen).var()
    assert {each.dtype for each in network.parameters} == {np.dtype(np.float32)}


def test_without_an_error_a_step_only_decays_the_weights():
    network = Network.untrained([2, 4], seed=0)
    before = network.parameters[0].copy()
    Trainer(network, decay=0.5).step(np.ones((3, 2), np.float32), np.zeros_like, rate=0.1)
    assert network.parameters[0] == pytest.approx(0.95 * before)
