"""Winning chances by the network: each seat's row gets a score, and a softmax makes chances of the scores."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from catan.bots.expert.features.rows import FEATURES, Rows
from catan.engine.cards import Cards
from catan.engine.moves import Move
from catan.engine.scoring import standing
from catan.engine.state import State
from games.core.network import Network, softmax

NETWORK_PATH = Path(__file__).with_name("network.npz")
Chances = NDArray[np.float64]
"""The last axis has each seat's chance of winning. Doubles keep moves apart even in a decided match."""


class Evaluator:
    def __init__(self, network: Network) -> None:
        self._network = network
        self.work = 0
        """How many rows it has judged. This is what a search's budget counts."""

    def scores(self, rows: Iterable[bytes]) -> Chances:
        features = np.frombuffer(b"".join(rows), np.float32).reshape(-1, FEATURES)
        self.work += len(features)
        return np.add(self._network(features), features[:, -1], dtype=np.float64)

    def chances(self, states: Sequence[State]) -> Chances:
        """A line for each state, in which any turn that is under way counts as ended."""
        chances = softmax(self.scores([Rows(state).all() for state in states]).reshape(len(states), -1))
        for index, state in enumerate(states):
            if state.phase == "over":
                chances[index] = result_of(state)
        return chances

    def with_hands(self, rows: Rows, changes: Sequence[dict[int, Cards]]) -> Chances:
        """A line for each way of replacing some seats' hands. This is much cheaper than a state for each."""
        hands = rows.state.hands
        places = {pair: place for place, pair in enumerate(enumerate(hands))}
        table = []
        for change in changes:
            line = list(range(len(hands)))
            for pair in change.items():
                line[pair[0]] = places.setdefault(pair, len(places))
            table.append(line)
        return softmax(self.scores([rows.row(seat, hand) for seat, hand in places])[table])

    def after_choices(self, state: State, seat: int, moves: Sequence[Move]) -> Chances:
        """The seat's chance after each discard, or each choice of gold."""
        sign = 1 if state.phase == "gold" else -1
        hands = [{seat: state.hands[seat] + sign * move.cards} for move in moves]
        return self.with_hands(Rows(state), hands)[:, seat]


def result_of(state: State) -> Chances:
    places = standing(state)
    return np.array([(place == 1) / places.count(1) for place in places])
