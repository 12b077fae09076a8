"""Points, winning and places."""

from catan.engine.cards import POINT, count
from catan.engine.state import Events, State
from games.rules import Event, places_by

CITY_POINTS = 2
AWARD_POINTS = 2


def points(state: State, seat: int) -> int:
    total = state.settlements[seat].bit_count() + CITY_POINTS * state.cities[seat].bit_count()
    if cards := state.cards[seat] + state.fresh[seat]:
        total += count(cards, POINT)
    if state.longest_road == seat:
        total += AWARD_POINTS
    if state.largest_army == seat:
        total += AWARD_POINTS
    return total


def public_points(state: State, seat: int) -> int:
    return points(state, seat) - count(state.cards[seat] + state.fresh[seat], POINT)


def winner(state: State) -> int | None:
    """Only the seat whose turn it is can win, so the state does not need to store the winner."""
    won = state.phase == "over" and points(state, state.turn) >= state.options.target
    return state.turn if won else None


def standing(state: State) -> list[int]:
    first = winner(state)
    return places_by([(seat == first, points(state, seat)) for seat in state.seats])


def finish(state: State, events: Events) -> None:
    state.phase = "over"
    state.free_roads = 0
    state.owed = [0] * len(state.hands)
    state.offer, state.answers = None, ()
    if events is not None:
        scores = [points(state, seat) for seat in state.seats]
        events.append(Event("over", {"winner": winner(state), "points": scores, "places": standing(state)}))
