import numpy as np
import pytest

from games.core.network import Network, network_at, read_network, softmax


def floats(values):
    return np.array(values, dtype=np.float32)


def test_hidden_layers_are_rectified_and_the_score_is_not():
    network = Network([floats([[1, -1], [2, 0]]), floats([0, 1]), floats([[1], [-10]]), floats([0.5])])
    rows = floats([[3, 1], [-2, 0]])
    assert network(rows).tolist() == [5.5, -29.5]
    assert rows.tolist() == [[3, 1], [-2, 0]]


def test_rows_may_be_grouped_along_any_axes():
    network = Network.untrained([3, 8, 4], seed=1)
    rows = floats(np.random.default_rng(0).normal(size=(5, 2, 3)))
    assert (network(rows).shape, network(rows).dtype) == ((5, 2), np.float32)
    assert network(rows)[3, 1] == pytest.approx(float(network(rows[3, 1])), abs=1e-6)


def test_the_seed_decides_an_untrained_network():
    first, same, other = (Network.untrained([3, 4], seed).parameters[0].tolist() for seed in (1, 1, 2))
    assert first == same != other


def test_a_saved_network_is_read_with_its_layers_in_order(tmp_path):
    # With more than ten arrays, the order of their names differs from the order of their numbers.
    network, path = Network.untrained([2, 3, 4, 5, 6, 7, 8], seed=1), tmp_path / "network.npz"
    network.save(path)
    read = read_network(path)
    assert [each.tolist() for each in read.parameters] == [each.tolist() for each in network.parameters]
    assert network_at(path) is network_at(path)


def test_a_file_with_pickled_objects_is_refused(tmp_path):
    np.savez(tmp_path / "objects.npz", np.array([{}]), np.array([{}]))
    with pytest.raises(ValueError, match="allow_pickle"):
        read_network(tmp_path / "objects.npz")


def test_softmax_gives_shares_of_each_row_even_for_huge_scores():
    shares = softmax(floats([[0, np.log(3)], [5000, -5000]]))
    assert shares == pytest.approx(floats([[0.25, 0.75], [1, 0]]))
