"""Passing the turn, paired turns, the round limit, and the refuge of a player with no building."""

from catan.engine.actions.building import check_open_corner, open_corners, place_settlement
from catan.engine.moves import Move
from catan.engine.scoring import finish
from catan.engine.state import Events, State
from games.rules import Chance, Event

PAIRED_DISTANCE = 3


def roller(state: State) -> int:
    """The seat that rolls in this turn or, during a paired turn, rolled before it."""
    return (state.turn - PAIRED_DISTANCE) % len(state.hands) if state.paired else state.turn


def paired_seat(state: State) -> int | None:
    """The seat that has the paired turn after this roll."""
    if not state.options.supplies.paired_turns or state.phase == "setup":
        return None
    return (roller(state) + PAIRED_DISTANCE) % len(state.hands)


def begin_turn(state: State, seat: int, events: Events) -> None:
    state.turn = seat
    state.paired = state.rolled = state.card_played = False
    state.offers = 0
    has_no_building = state.options.catastrophes and not (state.settlements[seat] or state.cities[seat])
    state.phase = "refuge" if has_no_building and open_corners(state) else "roll"
    if events is not None:
        events.append(Event("turn", {"seat": seat, "round": state.round}))


def _begin_paired_turn(state: State, seat: int, events: Events) -> None:
    state.turn = seat
    state.paired = True
    state.card_played = False
    state.offers = 0
    if events is not None:
        events.append(Event("turn", {"seat": seat, "round": state.round, "paired": True}))


def end_turn(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    if any(state.fresh):
        state.cards = [held + fresh for held, fresh in zip(state.cards, state.fresh, strict=True)]
        state.fresh = [0] * len(state.hands)
    following = (roller(state) if state.paired else seat) + 1
    if state.options.supplies.paired_turns and not state.paired:
        _begin_paired_turn(state, (seat + PAIRED_DISTANCE) % len(state.hands), events)
    elif following < len(state.hands):
        begin_turn(state, following, events)
    elif state.round < state.options.rounds:
        state.round += 1
        begin_turn(state, 0, events)
    else:
        finish(state, events)


def take_refuge(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    check_open_corner(state, move.place)
    place_settlement(state, seat, move.place, 0, events)
    state.phase = "roll"
