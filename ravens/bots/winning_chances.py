"""Winning chances: of a whole state, with both hands known, and of a plan's worth."""

from math import sqrt

from ravens.bots.evaluation import HELD, OWN, STAGES, Outlook, Weights, runs_to_finish
from ravens.bots.planner import HOME_FIRST, WON, Effort, Planner
from ravens.bots.regression import dot, sigmoid
from ravens.engine.actions.finish import winner
from ravens.engine.actions.loki import table_after
from ravens.engine.actions.phases import legal
from ravens.engine.actions.turns import cards_to_discard, cards_to_draw
from ravens.engine.cards import EXTRA_LOOP, LOKI
from ravens.engine.state import SEATS, State

EDGES = (
    *OWN,
    *HELD,
    *(f"Loki pile, {stage}" for stage in STAGES),
    *("cards to draw", "to move", "starter", "can finish"),
)
SPRINT_RUNS = 10
SPRINT = Effort(depth=3, width=3)
LAST_TURN_SLOPE = 1.5
EXTRA_RESCUE = 0.2
"""The chance given to a last turn that falls short as it is, but has `extra` cards to come."""


def certainty(state: State) -> float:
    """A lead counts for more as the finish nears, as luck adds up with the square root of the distance."""
    return 1 / sqrt(2 + runs_to_finish(state))


def edges(state: State, outlook: Weights) -> list[float]:
    """Seat 0's advantage in each of the `EDGES`, while neither raven is home."""
    first, second = (_assets(state, seat, outlook) for seat in SEATS)
    scale = certainty(state)
    return [(a - b) * scale for a, b in zip(first, second, strict=True)]


def first_seat_chance(state: State, outlook: Weights, weights: Weights) -> float:
    if state.phase == "over":
        return float(winner(state) == 0)
    if not state.is_last_turn():
        return sigmoid(dot(edges(state, outlook), [weights[name] for name in EDGES]))
    seat = state.turn
    chance = chance_of_worth(_sprint(state, seat, outlook), state, 0)
    if state.extra or state.players[seat].hand[EXTRA_LOOP]:
        chance = max(chance, EXTRA_RESCUE)
    return 1 - chance if seat else chance


def chance_of_worth(worth: float, state: State, slope: float) -> float:
    if abs(worth) >= WON * 0.9:
        return float(worth > 0)
    if worth > HOME_FIRST / 2:
        return sigmoid(LAST_TURN_SLOPE * (worth - HOME_FIRST))
    return sigmoid(slope * worth * certainty(state))


def _assets(state: State, seat: int, weights: Weights) -> list[float]:
    player, outlook = state.players[seat], Outlook(state, seat, weights)
    hand = tuple(player.hand)
    is_playing = state.phase in ("deal", "play", "loop") or state.extra
    to_move = (seat == state.turn) == is_playing
    is_near = to_move and outlook.own(hand, state.ahead(seat))[0] <= SPRINT_RUNS
    return [
        *outlook.own(hand, state.ahead(seat)),
        *outlook.held(hand),
        *(sum(player.pile(LOKI)) * share for share in outlook.stage),
        cards_to_draw(state, seat) - cards_to_discard(state, seat),
        to_move,
        seat == state.starter,
        is_near and _sprint(state, seat, weights) >= HOME_FIRST,
    ]


def _sprint(state: State, seat: int, weights: Weights) -> float:
    planner, hand = Planner(state, seat, weights), tuple(state.players[seat].hand)
    if state.phase != "loop":
        return planner.plan(state.table, hand, SPRINT).worth
    tables = (table_after(state.table, seat, move) for move in legal(state, seat))
    return planner.plan(max(tables, key=lambda table: planner.worth(table, hand)), hand, SPRINT).worth
