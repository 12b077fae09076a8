"""Catan's implementation of `games.rules.Rules`."""

from collections.abc import Mapping, Sequence

from catan.engine import scoring, views
from catan.engine.actions.default_moves import default_move
from catan.engine.actions.legal import MOVES_BY_PHASE, SOLO_PHASES, to_act
from catan.engine.actions.listed_moves import cut_choices
from catan.engine.actions.phases import BASE_HANDLERS, VARIANT_HANDLERS, not_to_act_error, wrong_phase_error
from catan.engine.actions.setup import new_game
from catan.engine.actions.standing_orders import ordered_move
from catan.engine.moves import Move
from catan.engine.notation import move_text
from catan.engine.notation.move_text import MoveWithText
from catan.engine.notation.position_reading import read_position
from catan.engine.notation.position_writing import write_position
from catan.engine.options import read_options
from catan.engine.scoring import finish, points
from catan.engine.state import Events, State
from catan.engine.supplies import SEAT_COUNTS
from games.rules import Chance, Json, ListedMoves, MoveKind, Rules

_MOVE_KINDS: dict[str, MoveKind] = {
    **dict.fromkeys(("offer", "withdraw", "accept", "decline", "counter"), "negotiation"),
    **dict.fromkeys(("roll", "discard", "robber", "take", "bank", "confirm", "end"), "routine"),
}


class CatanRules(Rules[State, Move]):
    version = 1
    seat_counts = SEAT_COUNTS
    move_limit = 20_000

    to_act = staticmethod(to_act)
    default_move = staticmethod(default_move)
    ordered_move = staticmethod(ordered_move)
    standing = staticmethod(scoring.standing)
    public_view = staticmethod(views.public_view)
    private_view = staticmethod(views.private_view)
    read_position = staticmethod(read_position)
    write_position = staticmethod(write_position)

    def copy(self, state: State) -> State:
        return state.copy()

    def read_move(self, text: str) -> Move:
        return move_text.read_move_on_any_board(text)

    def read_move_for(self, state: State, text: str) -> Move:
        return move_text.read_move(text, state.options.size)

    def write_move(self, move: Move) -> str:
        return move_text.write_move(move)

    def check_options(self, options: Mapping[str, object]) -> Json:
        return read_options(options)._asdict()

    def seat_counts_for(self, options: Json) -> range:
        return read_options(options).supplies.seat_counts

    def start(self, seats: int, options: Json, chance: Chance, first: int | None = None) -> State:
        return new_game(seats, read_options(options), chance)

    def is_answering(self, state: State, seat: int) -> bool:
        return state.phase == "trade" and seat != state.turn and state.answers[seat] is None

    def whose_turn(self, state: State) -> int | None:
        return state.turn

    def round_of(self, state: State) -> int:
        """The setup belongs to the first round."""
        return state.round

    def kind_of(self, move: Move) -> MoveKind:
        return _MOVE_KINDS.get(move.kind, "progress")

    def legal(self, state: State, seat: int) -> Sequence[Move]:
        phase = state.phase
        if seat == state.turn if phase in SOLO_PHASES else seat in to_act(state):
            return MOVES_BY_PHASE[phase](state, seat)
        return ()

    def legal_texts(self, state: State, seat: int) -> list[str]:
        return list(map(move_text.write_move, self.legal(state, seat)))

    def listed_moves(self, state: State, seat: int) -> ListedMoves:
        if seat in to_act(state) and (choices := cut_choices(state, seat)):
            return ListedMoves(list(map(move_text.write_move, choices)), cut=True)
        return ListedMoves(self.legal_texts(state, seat))

    def apply(self, state: State, seat: int, move: Move, chance: Chance, events: Events = None) -> None:
        phase, options = state.phase, state.options
        if type(move) is MoveWithText:
            move = move_text.read_move(move.text, options.size)
        if not (seat == state.turn if phase in SOLO_PHASES else seat in to_act(state)):
            raise not_to_act_error(state, seat)
        handler = (VARIANT_HANDLERS if options.catastrophes else BASE_HANDLERS)[phase].get(move.kind)
        if handler is None:
            raise wrong_phase_error(state, move)
        handler(state, seat, move, chance, events)
        if points(state, state.turn) >= options.target and state.phase != "over":
            finish(state, events)

    def points(self, state: State) -> list[int]:
        return [points(state, seat) for seat in state.seats]

    def places(self, state: State) -> list[int] | None:
        return scoring.standing(state) if state.phase == "over" else None
