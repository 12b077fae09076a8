"""Drawing a land card and laying it outside a lane."""

from games.rules import Chance, Event, IllegalMove
from ravens.engine.actions.loki import check_held
from ravens.engine.board.board import Board
from ravens.engine.board.spaces import SIDES
from ravens.engine.cards import CARDS, EXTRA_LOOP, LAND_DECK, Land, alphabetical, land_name, turned
from ravens.engine.moves import Move
from ravens.engine.state import Events, State


def can_loop(state: State) -> bool:
    # Any two neighbouring columns are either free for a loop or next to one that can be added to.
    return len(state.board.layout.columns) >= 2 and any(state.land_pile())


def lay_moves(board: Board, land: Land) -> list[Move]:
    ways = dict.fromkeys((land, turned(land)))
    return [
        Move("lay", column, side, land=way) for side, column in board.layout.loop_places() for way in ways
    ]


def draw_loop(state: State, seat: int, chance: Chance, events: Events) -> None:
    check_held(state.players[seat], EXTRA_LOOP)
    if not any(state.land_pile()):
        raise IllegalMove("No land card is left for a loop.")
    if not can_loop(state):
        raise IllegalMove("There is no place for a loop.")
    lands = list(LAND_DECK)
    state.drawn = lands[chance.pick([land_name(land) for land in lands], state.land_pile())]
    state.players[seat].use(EXTRA_LOOP)
    state.phase = "loop"
    if events is not None:
        secret = {"land": land_name(state.drawn)}
        events.append(Event("loop", {"seat": seat, "card": CARDS[EXTRA_LOOP]}, secret, (seat,)))


def lay(state: State, seat: int, move: Move, events: Events) -> None:
    layout = state.board.layout
    if alphabetical(move.land) != state.drawn:
        raise IllegalMove("That is not the land card that you drew.")
    if not 1 <= move.column < len(layout.columns):
        raise IllegalMove("A loop must lie beside two neighbouring columns of the row.")
    if not layout.takes_loop(move.side, move.column):
        raise IllegalMove("A loop can't half overlap another: lay it exactly outside, or clear of it.")
    state.board = state.board.with_loop(move.side, move.column, move.land)
    state.drawn = None
    state.phase = "play"
    if events is not None:
        place = {"side": SIDES[move.side], "column": move.column, "level": state.board.layout.loops[-1].level}
        events.append(Event("lay", {"seat": seat, **place, "land": land_name(move.land)}))
