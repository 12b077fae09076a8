"""Choosing a move: a first look finds the promising ones, and those that are close get a deeper search."""

from collections.abc import Sequence
from statistics import fmean

from catan.bots.expert.lookahead import is_near_the_end, look_ahead
from catan.bots.expert.placements import search_placements
from catan.bots.expert.robber import likely_robberies, robbery_values
from catan.bots.expert.search import Search, Values
from catan.bots.expert.turn_search import Plan, search_turn
from catan.bots.knowledge.trade_history import TradeHistory
from catan.bots.planning_bot import SCORERS
from catan.engine.cards import one_of_each_held, size
from catan.engine.moves import END, PLAY_KNIGHT, Move
from games.core.odds import log_odds

CANDIDATES, SETUP_CANDIDATES = 3, 4
CLOSE, LATE_CLOSE, SETUP_CLOSE = 0.02, 0.06, 0.12
"""A move is searched further if its merit is within this much of the best."""
PLANNER_SHARE = 0.25
"""The weight of the planning bot's opinion. It errs in other places than the network."""
ODDS_PER_POINT = 0.5
LARGEST_GAP = 3.0
"""In points. The planning bot scores a win far higher, which would drown the network's opinion."""
CLEAR_GAIN = 0.3
"""In points."""


def merit(odds: float, points: float) -> float:
    """One number from the logarithm of the network's odds and the planning bot's points."""
    return (1 - PLANNER_SHARE) * odds + PLANNER_SHARE * ODDS_PER_POINT * points


def best_move(search: Search) -> Move:
    setup = search.seen.phase == "setup"
    number = 2 + round(search.effort * ((SETUP_CANDIDATES if setup else CANDIDATES) - 2))
    margin = SETUP_CLOSE if setup else LATE_CLOSE if is_near_the_end(search) else CLOSE
    first = _first_look(search)
    moves = _best_of(first, number)
    if first[moves[0]] >= 1:
        return moves[0]
    planned = SCORERS[search.seen.phase](search.decision)
    moves += [move for move in _best_of(planned, 2) if move not in moves]
    if END in moves and _must_shed_cards(search, planned):
        moves.remove(END)
    least = max(planned.values()) - LARGEST_GAP

    def merits_of(values: Values) -> Values:
        return {move: merit(log_odds(value), max(planned[move], least)) for move, value in values.items()}

    merits = merits_of({move: first.get(move) or search.value(search.deal(), move) for move in moves})
    close = [move for move in _best_of(merits, number) if merits[move] >= max(merits.values()) - margin]
    if len(close) > 1 and search.effort:
        return _best_of(merits_of(look_ahead(search, close)), 1)[0]
    return close[0]


def _must_shed_cards(search: Search, planned: Values) -> bool:
    """The network underrates a seven's harm to a large hand, which the planning bot works out."""
    seen = search.seen
    if size(seen.hand) <= seen.state.options.discard_limit:
        return False
    best = max(planned, key=planned.__getitem__)
    return best.kind == "bank" and planned[best] - planned[END] >= CLEAR_GAIN


def _best_of(values: Values, number: int) -> list[Move]:
    return sorted(values, key=lambda move: -values[move])[:number]


def _first_look(search: Search) -> Values:
    state, evaluator = search.deal(), search.evaluator
    if state.phase in ("setup", "refuge"):
        plans = search_placements(evaluator, state, *((14, 6) if search.effort else (9, 2)))
        return {plan.moves[0]: plan.value for plan in reversed(plans)}
    if state.phase == "robber":
        moves = likely_robberies(state, 3)
        by_deal = [robbery_values(evaluator, deal, moves) for deal in search.some_deals()]
        return dict(zip(moves, map(fmean, zip(*by_deal, strict=True)), strict=True))
    return _choices_of_cards(search) if state.phase in ("discard", "gold") else _first_moves_of_plans(search)


def _choices_of_cards(search: Search) -> Values:
    seen, state = search.seen, search.deal()
    chances = search.evaluator.after_choices(state, seen.seat, seen.legal).tolist()
    values = dict(zip(seen.legal, chances, strict=True))
    if state.turn != seen.seat:
        return values
    # The seat will build before anybody rolls again.
    return {move: search.value(state, move) for move in _best_of(values, 5)}


def _first_move(plan: Plan, legal: Sequence[Move]) -> Move:
    """A building that needs no bank trade comes before one, because it shows a person what the plan is."""
    if not plan.moves:
        return END
    ready = [move for move in plan.moves if move.kind in ("settle", "city") and move in legal]
    return ready[0] if ready and plan.moves[0].kind == "bank" else plan.moves[0]


def _trades_in_a_circle(plan: Plan, history: TradeHistory) -> bool:
    """Whether a plan buys nothing, and makes the turn both give a resource to the bank and take it."""
    if not plan.moves or any(move.kind != "bank" for move in plan.moves):
        return False
    given = history.given_to_bank + sum(move.cards for move in plan.moves)
    taken = history.taken_from_bank + sum(move.wanted for move in plan.moves)
    return bool(one_of_each_held(given) & one_of_each_held(taken))


def _first_moves_of_plans(search: Search) -> Values:
    plans, legal = search_turn(search.evaluator, search.deal(), 2 if search.effort else 1), search.seen.legal
    history = TradeHistory(search.seen)
    values: Values = {}
    for plan in plans:
        move = _first_move(plan, legal)
        if move in legal and move not in values and not _trades_in_a_circle(plan, history):
            values[move] = plan.value
            # What a monopoly takes depends on the deal, so one deal is not enough.
            if len(values) <= CANDIDATES and any(step.kind == "monopoly" for step in plan.moves):
                values[move] = fmean(search.value(deal, move) for deal in search.some_deals())
    if PLAY_KNIGHT in legal and max(values.values()) < 1:
        cardless = max(plan.value for plan in plans if not plan.plays_card)
        values[PLAY_KNIGHT] = fmean(search.with_knight(deal, cardless) for deal in search.some_deals())
    return values or dict.fromkeys(legal, 0.0)
