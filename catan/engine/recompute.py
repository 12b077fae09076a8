"""Recomputing the fields that a state caches for speed."""

from catan.engine.actions.bank import rates_at
from catan.engine.actions.longest_road import longest_trail
from catan.engine.state import State


def recompute_derived(state: State) -> None:
    state.built_corners = sum(state.settlements) + sum(state.cities)
    state.built_sides = sum(state.roads) + sum(state.dikes)
    state.claims = {}
    for seat in state.seats:
        state.rates[seat] = rates_at(state.board.harbours, state.buildings(seat))
        state.road_lengths[seat] = longest_trail(state.roads[seat], state.rival_buildings(seat))
