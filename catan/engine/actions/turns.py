"""Passing the turn, the round limit, and the free settlement ("refuge") of a player with no building."""

from catan.engine.actions.building import check_open_corner, open_corners, place_settlement
from catan.engine.moves import Move
from catan.engine.scoring import finish
from catan.engine.state import Events, State
from games.rules import Chance, Event


def begin_turn(state: State, seat: int, events: Events) -> None:
    state.turn = seat
    state.rolled = state.card_played = False
    state.offers = 0
    has_no_building = state.options.catastrophes and not (state.settlements[seat] or state.cities[seat])
    state.phase = "refuge" if has_no_building and open_corners(state) else "roll"
    if events is not None:
        events.append(Event("turn", {"seat": seat, "round": state.round}))


def end_turn(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    if any(state.fresh):
        state.cards = [held + fresh for held, fresh in zip(state.cards, state.fresh, strict=True)]
        state.fresh = [0] * len(state.hands)
    if seat + 1 < len(state.hands):
        begin_turn(state, seat + 1, events)
    elif state.round < state.options.rounds:
        state.round += 1
        begin_turn(state, 0, events)
    else:
        finish(state, events)


def take_refuge(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    check_open_corner(state, move.place)
    place_settlement(state, seat, move.place, 0, events)
    state.phase = "roll"
