"""A seat's observation, parsed into the engine's types."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from catan.engine.board.geometry import CACHE_SIZE
from catan.engine.cards import from_counts
from catan.engine.from_view import state_from_view
from catan.engine.moves import Move
from catan.engine.notation.move_text import read_move
from catan.engine.state import State
from games.catalogue import Observation
from games.rules import Json

_read_move = lru_cache(CACHE_SIZE)(read_move)


class SeatView:
    def __init__(self, observation: Observation) -> None:
        self.seat = observation.seat
        self.view = observation.view
        self.events = observation.events
        self.phase: str = self.view["phase"]
        self.players: list[Json] = self.view["players"]
        self.hand = from_counts(self.view["you"]["hand"])
        board_size = self.view["options"]["size"]
        self.legal: Sequence[Move] = [_read_move(text, board_size) for text in observation.legal]
        self.rivals = [seat for seat in range(len(self.players)) if seat != self.seat]

    @cached_property
    def state(self) -> State:
        return state_from_view(self.view)

    @cached_property
    def points(self) -> list[int]:
        """Each seat's public points. This seat's total also includes its hidden point cards."""
        points = [player["points"] for player in self.players]
        points[self.seat] = self.view["you"]["points"]
        return points
