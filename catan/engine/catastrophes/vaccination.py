"""Vaccination: a marker that saves a city from one epidemic."""

from catan.engine.actions.building import build_event
from catan.engine.board.geometry import CORNER_NAMES
from catan.engine.cards import holds
from catan.engine.costs import VACCINATION_COST
from catan.engine.moves import Move
from catan.engine.state import Events, State
from games.rules import Chance, IllegalMove


def vaccination_sites(state: State, seat: int) -> int:
    return state.cities[seat] & ~state.vaccinated


def vaccinate(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    corner = 1 << move.place
    if not state.cities[seat] & corner:
        raise IllegalMove("Only your own cities can be vaccinated.")
    if state.vaccinated & corner:
        raise IllegalMove("That city is already vaccinated.")
    if not holds(state.hands[seat], VACCINATION_COST):
        raise IllegalMove("A vaccination costs two wool and one grain.")
    state.pay(seat, VACCINATION_COST)
    state.vaccinated |= corner
    if events is not None:
        events.append(build_event(seat, "vaccination", CORNER_NAMES[move.place], VACCINATION_COST))
