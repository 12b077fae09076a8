"""The search behind one decision: it lists the promising moves, and values them in sampled deals."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from statistics import fmean

from catan.bots.decision import Decision
from catan.bots.expert.evaluator import Evaluator, log_odds
from catan.bots.expert.features.rows import Rows
from catan.bots.expert.outcomes import after, outcomes_of
from catan.bots.expert.placements import search_placements
from catan.bots.expert.playout import Playout, is_card
from catan.bots.expert.robber import combined, knight_value, likely_robberies, robbery_values
from catan.bots.expert.sampling import Dealer
from catan.bots.expert.turn_search import search_turn
from catan.bots.knowledge.seat_view import SeatView
from catan.bots.planning_bot import SCORERS
from catan.engine.moves import END, PLAY_KNIGHT, Move
from catan.engine.state import State
from games.catalogue import Observation

Values = dict[Move, float]
"""The seat's chance of winning after each move."""

BUDGET = 1500
"""At full effort, the work after which a decision starts on no further deal."""
CANDIDATES, SETUP_CANDIDATES = 3, 5
CLOSE, SETUP_CLOSE = 0.05, 0.2
"""A move is searched further if its chance is within this share of the best move's."""
MOST_DEALS = 4
TRUST = 0.5
SETUP_TRUST = 0.7


PLANNER_SHARE = 0.45
ODDS_PER_POINT = 0.5


def blended(odds: float, points: float) -> float:
    return (1 - PLANNER_SHARE) * odds + PLANNER_SHARE * ODDS_PER_POINT * points


def _best_of(values: Values, number: int) -> list[Move]:
    return sorted(values, key=lambda move: -values[move])[:number]


class Search:
    def __init__(self, decision: Decision, evaluator: Evaluator, effort: float) -> None:
        self.decision, self.evaluator, self.effort = decision, evaluator, effort
        self.seen, self.seat = decision.seen, decision.seen.seat
        self._dealer = Dealer(self.seen, decision.hands)
        self._deals: list[State] = []
        # One seed serves a whole turn, so that the bot keeps to a plan, and a review agrees with a hint.
        self._seed = f"{self.seen.view['round']} {self.seen.view['turn']}"

    def for_observation(self, observation: Observation) -> "Search":
        decision = Decision(SeatView(observation), self.decision.skill, self.decision.weights)
        return Search(decision, self.evaluator, self.effort)

    def deal(self, number: int = 0) -> State:
        """The state with one guess at the hidden cards. Callers must not change it."""
        while len(self._deals) <= number:
            self._deals.append(self._dealer.deal(Random(f"{self._seed} {len(self._deals)}")))
        return self._deals[number]

    def best_move(self) -> Move:
        first, planned = self.first_look(), self._planned
        setup = self.seen.phase == "setup"
        moves = _best_of(first, SETUP_CANDIDATES if setup else CANDIDATES)
        if first[moves[0]] >= 1:
            return moves[0]
        moves += [move for move in _best_of(planned, CANDIDATES) if move not in moves]
        chances = {move: first[move] if move in first else self.value(self.deal(), move) for move in moves}
        merits = self._merits(chances)
        ranked = _best_of(merits, SETUP_CANDIDATES if setup else CANDIDATES)
        close = [
            move for move in ranked if merits[move] >= merits[ranked[0]] - (SETUP_CLOSE if setup else CLOSE)
        ]
        if len(close) == 1 or not self.effort:
            return ranked[0]
        return _best_of(self._merits(self.compare(close)), 1)[0]

    @cached_property
    def _planned(self) -> Values:
        scores = SCORERS[self.seen.phase](self.decision)
        best = max(scores.values())
        return {move: max(score - best, -3) for move, score in scores.items()}

    def _merits(self, chances: Values) -> Values:
        return {move: blended(log_odds(chance), self._planned[move]) for move, chance in chances.items()}

    def first_look(self) -> Values:
        """Quick values of the moves that are worth a thought."""
        state, legal, evaluator = self.deal(), self.seen.legal, self.evaluator
        if state.phase in ("setup", "refuge"):
            plans = search_placements(evaluator, state, *((14, 6) if self.effort else ()))
            return {plan.moves[0]: plan.value for plan in reversed(plans)}
        if state.phase == "robber":
            moves = likely_robberies(state, 3)
            by_deal = [robbery_values(evaluator, deal, moves) for deal in self._some_deals()]
            return dict(zip(moves, map(fmean, zip(*by_deal, strict=True)), strict=True))
        if state.phase in ("discard", "gold"):
            sign = 1 if state.phase == "gold" else -1
            hands = [{self.seat: self.seen.hand + sign * move.cards} for move in legal]
            return dict(
                zip(legal, evaluator.with_hands(Rows(state), hands)[:, self.seat].tolist(), strict=True)
            )
        return self._first_moves_of_plans(state)

    def _first_moves_of_plans(self, state: State) -> Values:
        plans = search_turn(self.evaluator, state, 2 if self.effort else 1)
        values: Values = {}
        for plan in plans:
            move = plan.moves[0] if plan.moves else END
            if move in self.seen.legal and move not in values:
                # What a monopoly takes depends on the deal, so one deal is not enough.
                sure = not any(step.kind == "monopoly" for step in plan.moves) or values
                values[move] = plan.value if sure else fmean(self.value(d, move) for d in self._some_deals())
        if PLAY_KNIGHT in self.seen.legal and max(values.values()) < 1:
            cardless = max(plan.value for plan in plans if not any(map(is_card, plan.moves)))
            values[PLAY_KNIGHT] = fmean(self._with_knight(deal, cardless) for deal in self._some_deals())
        return values or dict.fromkeys(self.seen.legal, 0.0)

    def _some_deals(self) -> list[State]:
        return [self.deal(number) for number in range(1 + round(self.effort * (MOST_DEALS - 1)))]

    def _with_knight(self, state: State, cardless: float) -> float:
        before = float(self.evaluator.chances([state])[0, self.seat])
        return combined(before, cardless, knight_value(self.evaluator, state, 2))

    def value(self, state: State, move: Move) -> float:
        """The seat's chance at the end of its turn, if it makes this move in this deal and then plays well."""
        seat, evaluator = self.seat, self.evaluator
        if move == PLAY_KNIGHT:
            spent = state.copy()
            spent.card_played = True
            return self._with_knight(state, search_turn(evaluator, spent)[0].value)
        if move.kind == "robber":
            return robbery_values(evaluator, state, [move])[0]
        if move.kind in ("discard", "take"):
            # The other seats' choices and the robber are left out, as they come whatever this seat does.
            state = state.copy()
            state.pay(seat, move.cards if move.kind == "discard" else -move.cards)
            state.phase = "build"
            return self._chance_in(state)
        return sum([odds * self._chance_in(outcome) for odds, outcome in outcomes_of(state, seat, [move])])

    def _chance_in(self, state: State) -> float:
        if state.turn == self.seat and state.phase in ("build", "roadbuilding"):
            return search_turn(self.evaluator, state)[0].value
        if state.phase == "setup" and state.built_corners.bit_count() > state.built_sides.bit_count():
            return search_placements(self.evaluator, state)[0].value
        return float(self.evaluator.chances([state])[0, self.seat])

    def compare(self, moves: Sequence[Move]) -> Values:
        """Values that also look past the seat's own turn, in as many deals as the budget allows."""
        if self.seen.phase == "setup":
            state = self.deal()
            return {move: self._setup_value(state, move) for move in moves}
        stop_at = self.evaluator.work + self.effort * BUDGET
        now: dict[Move, list[float]] = {move: [] for move in moves}
        later: dict[Move, list[float]] = {move: [] for move in moves}
        for number in range(MOST_DEALS):
            for move in moves:
                now[move].append(self.value(self.deal(number), move))
                later[move].append(self.change_in_a_round(number, move))
            if self.evaluator.work >= stop_at:
                break
        return {move: fmean(now[move]) + TRUST * fmean(later[move]) for move in moves}

    def _setup_value(self, state: State, move: Move) -> float:
        playout = Playout(self.evaluator, after(state, self.seat, [move]), 0)
        while playout.state.phase == "setup":
            playout.play_turn()
        now = self.value(state, move)
        return now + SETUP_TRUST * (float(self.evaluator.chances([playout.state])[0, self.seat]) - now)

    def change_in_a_round(self, number: int, move: Move) -> float:
        """What the rivals' next turns and the seat's own add to its chance, apart from luck."""
        playout = Playout(self.evaluator, state := self.deal(number).copy(), f"{self._seed} {number}")
        playout.play(move)
        if move != END:
            playout.finish_turn()
        start = float(self.evaluator.chances([playout.state])[0, self.seat])
        playout.luck[:] = 0
        for _ in state.seats:
            if playout.state.phase != "over":
                playout.play_turn()
        return float(self.evaluator.chances([playout.state])[0, self.seat] - playout.luck[self.seat]) - start
