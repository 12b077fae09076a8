"""The learnt chance of winning from a position."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.core.network import Floats, Network, network_at
from ravens.bots.evaluation import FLIGHT_KINDS
from ravens.bots.expert.features import Features, Position, Row, piles_of
from ravens.bots.planner import without
from ravens.engine.actions.turns import cards_to_draw
from ravens.engine.cards import COPIES, FLIGHT, LOKI, PILE_CARDS
from ravens.engine.state import State

NETWORKS = Path(__file__).parent


class Networks(NamedTuple):
    one_hand: Network
    """Judges by what a seat can know."""
    both_hands: Network

    def save(self, folder: Path) -> None:
        for network, path in zip(self, network_files(folder), strict=True):
            network.save(path)


def network_files(folder: Path) -> list[Path]:
    return [folder / f"{name}.npz" for name in Networks._fields]


@cache
def networks_in(folder: Path = NETWORKS) -> Networks:
    return Networks(*map(network_at, network_files(folder)))


def chances_from(scores: Floats, rows: Floats) -> Floats:
    """A network's score corrects the rough logit with which each row begins."""
    chances: Floats = 1 / (1 + np.exp(-np.clip(scores + rows[:, 0], -30, 30)))
    return chances


def chances_of(network: Network, rows: Sequence[Row] | Floats) -> list[float]:
    table = np.array(rows, dtype=np.float32)
    chances: list[float] = chances_from(network(table), table).tolist()
    return chances


class Valuation:
    """Judges the positions that a seat can reach from a state, while the race is not decided."""

    def __init__(self, state: State, seat: int, networks: Networks) -> None:
        self.features, self._networks = Features(state, seat), networks

    def with_one_hand(self, positions: Sequence[Position]) -> list[float]:
        return chances_of(self._networks.one_hand, [self.features.seen(one) for one in positions])

    def with_both_hands(self, positions: Sequence[Position]) -> list[float]:
        return chances_of(self._networks.both_hands, [self.whole_row(one) for one in positions])

    def whole_row(self, position: Position) -> Row:
        return [*self.features.seen(position), *self.features.hidden(position.board)]


def position_of(state: State, seat: int) -> Position:
    player = state.players[seat]
    playing = seat == state.turn and (state.phase in ("deal", "play", "loop") or state.extra)
    return Position(state.board, tuple(player.hand), piles_of(player), cards_to_draw(state, seat), playing)


def after_drawing(position: Position, pile: int) -> dict[int, tuple[float, Position]]:
    """For each card that the pile can give, its odds and the position with it. Empty for an empty pile."""
    board, hand, piles, to_draw, playing = position
    if pile == FLIGHT and not any(piles[:FLIGHT_KINDS]):
        piles = (*(COPIES[card] - hand[card] for card in PILE_CARDS[pile]), *piles[FLIGHT_KINDS:])
    size = sum(piles[card] for card in PILE_CARDS[pile])
    return {
        card: (
            piles[card] / size,
            Position(board, without(hand, card, -1), without(piles, card), to_draw - 1, playing),
        )
        for card in PILE_CARDS[pile]
        if piles[card]
    }


def pile_chances(valuation: Valuation, position: Position) -> dict[int, float]:
    """The mean chance after a draw from each pile that has a card."""
    draws = [(pile, *draw) for pile in (FLIGHT, LOKI) for draw in after_drawing(position, pile).values()]
    chances = valuation.with_one_hand([after for _, _, after in draws]) if draws else []
    means: dict[int, float] = {}
    for (pile, odds, _), chance in zip(draws, chances, strict=True):
        means[pile] = means.get(pile, 0) + odds * chance
    return means
