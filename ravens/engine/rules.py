"""The implementation of `games.rules.Rules` for Odin's Ravens."""

from collections.abc import Mapping

from games.rules import BadOptions, Chance, Json, MoveKind, Rules, places_by
from ravens.engine import views
from ravens.engine.actions import finish, phases, turns
from ravens.engine.board.deal import deal_row
from ravens.engine.moves import Move
from ravens.engine.notation import move_text, positions
from ravens.engine.state import SEATS, Events, State


class RavensRules(Rules[State, Move]):
    version = 1
    seat_counts = range(2, 3)
    move_limit = 3000

    def check_options(self, options: Mapping[str, object]) -> Json:
        if options:
            raise BadOptions("Odin's Ravens has no options.")
        return {}

    def start(self, seats: int, options: Json, chance: Chance, first: int | None = None) -> State:
        starter = chance.pick(("0", "1"), (1, 1)) if first is None else first
        return State(deal_row(chance), turn=starter, starter=starter)

    def copy(self, state: State) -> State:
        return state.copy()

    def to_act(self, state: State) -> tuple[int, ...]:
        return turns.to_act(state)

    def whose_turn(self, state: State) -> int | None:
        return None if state.phase == "deal" else state.turn

    def kind_of(self, move: Move) -> MoveKind:
        return "routine" if move.action in ("end", "draw", "discard") else "progress"

    def legal(self, state: State, seat: int) -> list[Move]:
        return phases.legal(state, seat)

    def apply(self, state: State, seat: int, move: Move, chance: Chance, events: Events = None) -> None:
        phases.apply(state, seat, move, chance, events)

    def default_move(self, state: State, seat: int) -> Move:
        return phases.default_move(state, seat)

    def points(self, state: State) -> list[int]:
        return [len(state.ahead(seat)) for seat in SEATS]

    def places(self, state: State) -> list[int] | None:
        winner = finish.winner(state)
        return None if winner is None else [1 if seat == winner else 2 for seat in SEATS]

    def standing(self, state: State) -> list[int]:
        return self.places(state) or places_by([-left for left in self.points(state)])

    def public_view(self, state: State) -> Json:
        return views.public_view(state)

    def private_view(self, state: State, seat: int) -> Json:
        return views.private_view(state, seat)

    def read_position(self, position: object) -> State:
        return positions.read_position(position)

    def write_position(self, state: State) -> Json:
        return positions.write_position(state)

    def read_move(self, text: str) -> Move:
        return move_text.read_move(text)

    def write_move(self, move: Move) -> str:
        return move_text.write_move(move)


RULES = RavensRules()
