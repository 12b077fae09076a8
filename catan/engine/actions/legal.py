"""Who is to act, and what they may do."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from catan.engine.actions.bank import bank_trades
from catan.engine.actions.building import (
    cities_left,
    open_corners,
    road_sites,
    roads_left,
    settlement_sites,
    settlements_left,
)
from catan.engine.actions.development import card_moves
from catan.engine.actions.production import gold_chooser
from catan.engine.actions.robber import robber_moves
from catan.engine.actions.setup import first_road_sites
from catan.engine.actions.trading import trade_moves
from catan.engine.board.geometry import CACHE_SIZE
from catan.engine.cards import Cards, holds, one_of_each_held, size
from catan.engine.catastrophes.irrigation import irrigation_moves
from catan.engine.catastrophes.reclamation import dike_sites
from catan.engine.catastrophes.vaccination import vaccination_sites
from catan.engine.costs import (
    CARD_COST,
    CITY_COST,
    DIKE_COST,
    IRRIGATION_CARDS,
    ROAD_COST,
    SETTLEMENT_COST,
    VACCINATION_COST,
)
from catan.engine.moves import BUY, END, ROLL, SEATS, Move, card_choices, placements
from catan.engine.state import State

SOLO_PHASES = frozenset(("setup", "refuge", "roll", "robber", "build", "roadbuilding"))
"""The phases in which only the seat whose turn it is can act."""
_ONE_SEAT = tuple((seat,) for seat in SEATS)


def to_act(state: State) -> Sequence[int]:
    phase = state.phase
    if phase in SOLO_PHASES:
        return _ONE_SEAT[state.turn]
    if phase == "discard":
        return [seat for seat, owed in enumerate(state.owed) if owed]
    if phase == "trade":
        return [seat for seat, answer in enumerate(state.answers) if answer is None]
    return _ONE_SEAT[gold_chooser(state)] if phase == "gold" else ()


class Affordability(NamedTuple):
    """What a hand can pay for."""

    road: bool
    settlement: bool
    city: bool
    card: bool
    vaccination: bool
    dike: bool
    irrigation: bool


@lru_cache(4 * CACHE_SIZE)  # Hands change more often than masks, and recur in every match.
def affordability_of(hand: Cards) -> Affordability:
    return Affordability(
        holds(hand, ROAD_COST),
        holds(hand, SETTLEMENT_COST),
        holds(hand, CITY_COST),
        holds(hand, CARD_COST),
        holds(hand, VACCINATION_COST),
        holds(hand, DIKE_COST),
        size(hand) >= IRRIGATION_CARDS,
    )


def _build_moves(state: State, seat: int) -> Sequence[Move]:
    hand = state.hands[seat]
    can_pay = affordability_of(hand)
    moves = [END]
    if can_pay.road:
        if roads_left(state, seat):
            moves += placements("road", road_sites(state, seat))
        if can_pay.settlement and settlements_left(state, seat):
            moves += placements("settle", settlement_sites(state, seat))
    if can_pay.city and cities_left(state, seat):
        moves += placements("city", state.settlements[seat])
    if can_pay.card and state.deck:
        moves.append(BUY)
    if payable := one_of_each_held(hand, state.rates[seat]):
        moves += bank_trades(payable, one_of_each_held(state.bank))
    if state.cards[seat] and not state.card_played:
        moves += card_moves(state, seat)
    # Every Catastrophes build costs at least as many cards as irrigation, so smaller hands skip them all.
    if state.options.catastrophes and can_pay.irrigation:
        moves += irrigation_moves(state, seat)
        if can_pay.vaccination:
            moves += placements("vaccinate", vaccination_sites(state, seat))
        if can_pay.dike and roads_left(state, seat):
            moves += placements("dike", dike_sites(state, seat))
    return moves


def _roll_moves(state: State, seat: int) -> Sequence[Move]:
    return [ROLL, *card_moves(state, seat)] if state.cards[seat] and not state.card_played else [ROLL]


def _setup_moves(state: State, seat: int) -> Sequence[Move]:
    return placements("road", first_road_sites(state)) or placements("settle", open_corners(state))


MOVES_BY_PHASE: dict[str, Callable[[State, int], Sequence[Move]]] = {
    "setup": _setup_moves,
    "refuge": lambda state, seat: placements("settle", open_corners(state)),
    "roll": _roll_moves,
    "discard": lambda state, seat: card_choices("discard", state.hands[seat], state.owed[seat]),
    "robber": robber_moves,
    "gold": lambda state, seat: card_choices("take", state.bank, state.owed[seat]),
    "build": _build_moves,
    "roadbuilding": lambda state, seat: placements("road", road_sites(state, seat)),
    "trade": trade_moves,
}
"""The legal moves in each phase. The caller must check that the seat is to act."""
