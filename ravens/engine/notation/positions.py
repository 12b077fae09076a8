"""Reading and writing a whole state as JSON."""

from typing import get_args

from games.rules import BadPosition, Json
from ravens.engine.actions import finish, turns
from ravens.engine.board.board import Board
from ravens.engine.board.spaces import START
from ravens.engine.cards import (
    CARDS,
    COPIES,
    FLIGHT_CARDS,
    LAND_DECK,
    LANDS,
    LOKI_CARDS,
    Land,
    alphabetical,
    card_names,
    land_name,
)
from ravens.engine.notation.move_text import words_of
from ravens.engine.notation.position_fields import Fields
from ravens.engine.notation.row_and_loops import read_board, unknown_name_error, write_loops, write_row
from ravens.engine.state import SEATS, Phase, Player, State

MAX_RACE = 1_000_000
_KEYS = ("row", "loops", "players", "turn", "starter", "race", "phase")
_ADDED_KEYS = ("draws", "extra", "drawn", "removed", "home")
_PLAYER_KEYS = ("raven", "hand", "discards", "spent")
_PHASES: dict[str, Phase] = {phase: phase for phase in get_args(Phase)}


def write_position(state: State) -> Json:
    return {
        "row": write_row(state.board),
        "loops": write_loops(state.board),
        "players": [
            {
                "raven": state.board.raven_name(seat),
                "hand": card_names(player.hand),
                "discards": card_names(player.used, FLIGHT_CARDS),
                "spent": card_names(player.used, LOKI_CARDS),
            }
            for seat, player in enumerate(state.players)
        ],
        "turn": state.turn,
        "starter": state.starter,
        "race": state.race,
        "phase": state.phase,
        "draws": state.draws,
        "extra": state.extra,
        "drawn": land_name(state.drawn) if state.drawn else None,
        "removed": [land_name(land) for land in state.removed],
        "home": [player.home for player in state.players],
    }


def read_position(position: object) -> State:
    fields = Fields(position, "position", _KEYS + _ADDED_KEYS)
    board = read_board(fields.texts("row"), fields.texts("loops"))
    seats = [Fields(player, "players", _PLAYER_KEYS) for player in fields.pair("players", {})]
    for seat in SEATS:
        board = board.moved(seat, _flown(board, seat, seats[seat].text("raven", START)))
    phase, drawn = fields.text("phase", "play"), fields.text("drawn", "")
    if phase not in _PHASES:
        raise unknown_name_error("phase", phase)
    state = State(
        board,
        (_player(seats[0]), _player(seats[1])),
        _PHASES[phase],
        turn=fields.number("turn", 0, 1),
        starter=fields.number("starter", 0, 1),
        race=fields.number("race", 1, MAX_RACE),
        extra=fields.flag("extra"),
        drawn=_land("drawn", drawn) if drawn else None,
        removed=tuple(_land("removed", text) for text in fields.texts("removed")),
    )
    most = 0 if phase != "draw" else turns.EXTRA_DRAWS if state.extra else turns.TURN_DRAWS
    state.draws = fields.number("draws", 0, most, default=most)
    for seat, home in enumerate(fields.flags("home")):
        state.players[seat].home = home or not board.ahead(seat)
    _check_lands(state)
    _check_phase(state)
    _apply_automatic_steps(state)
    return state


def _flown(board: Board, seat: int, name: str) -> int:
    if name == START:
        return 0
    if name.upper() not in board.layout.names:
        raise BadPosition("The raven on “%(space)s” is off the path.", space=name[:40].upper())
    return board.path_names(seat).index(name.upper()) + 1


def _player(fields: Fields) -> Player:
    player = Player()
    for key, kinds, counts in (
        ("hand", range(len(CARDS)), player.hand),
        ("discards", FLIGHT_CARDS, player.used),
        ("spent", LOKI_CARDS, player.used),
    ):
        for text in fields.texts(key):
            name = " ".join(words_of(text))
            if name not in CARDS or CARDS.index(name) not in kinds:
                raise unknown_name_error(key, text)
            counts[CARDS.index(name)] += 1
    for card, name in enumerate(CARDS):
        if player.hand[card] + player.used[card] > COPIES[card]:
            raise _too_many(name)
    return player


def _land(key: str, text: str) -> Land:
    land = LANDS.get(" ".join(words_of(text)))
    if land is None:
        raise unknown_name_error(key, text)
    return alphabetical(land)


def _too_many(name: str) -> BadPosition:
    return BadPosition("There are more “%(card)s” cards than the game has.", card=name)


def _check_lands(state: State) -> None:
    for land, count in state.dealt_lands().items():
        if count > LAND_DECK.get(land, 0):
            raise _too_many(land_name(land))
    if not state.board.terrain and state.phase != "over":
        raise BadPosition("A position needs a “row” with at least one space to fly.")


def _check_phase(state: State) -> None:
    phase, anyone_home = state.phase, any(player.home for player in state.players)
    in_last_turn = state.turn != state.starter and not state.players[state.turn].home
    mismatches = {
        "extra": state.extra and phase != "draw",
        "drawn": (state.drawn is not None) != (phase == "loop"),
        "row": phase == "loop" and not state.board.layout.loop_places(),
        "home": (
            phase not in ("play", "over") and not (in_last_turn and (state.extra or phase == "loop"))
            if anyone_home
            else phase == "over"
        ),
    }
    for key, is_mismatch in mismatches.items():
        if is_mismatch:
            raise BadPosition("“%(key)s” does not fit the phase “%(phase)s”.", key=key, phase=phase)
    if finish.both_home(state) and finish.leader_at_home(state) is None:
        raise BadPosition("Both ravens are home with equal hands, so a new race would have begun.")


def _apply_automatic_steps(state: State) -> None:
    """Advance past anything that needs no move, such as a finished deal or a decided race."""
    turns.advance_phase(state, None)
    if state.players[1 - state.starter].home:
        state.phase = "over"
    elif state.is_last_turn():
        state.turn = 1 - state.starter
