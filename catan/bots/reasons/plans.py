"""What `expert` would buy in the rest of a turn, so that a reason tells of the plan behind its move."""

from catan.bots.decision import Decision
from catan.bots.expert.outcomes import outcomes_of
from catan.bots.expert.search import Search
from catan.bots.expert.steps import Step
from catan.bots.expert.turn_search import search_turn
from catan.bots.phases.turn import COSTS
from catan.bots.planning.planner import is_win
from catan.bots.planning.purchases import Purchase
from catan.engine.cards import Cards
from catan.engine.moves import Move
from catan.engine.scoring import AWARD_POINTS
from catan.engine.state import State


class PlannedDecision(Decision):
    """The planning bot's facts, with the plans of a search. A sure win is still the planning bot's."""

    def __init__(self, search: Search) -> None:
        super().__init__(search.seen, search.decision.skill, search.decision.weights)
        self._search = search
        self._plans: dict[Cards, list[Purchase]] = {}

    def plan_with(self, hand: Cards) -> list[Purchase]:
        """The purchases that the seat would make now with this hand."""
        if self.seen.state.turn != self.seen.seat or is_win(self.planner.value(hand)):
            return self.planner.plan(hand)
        if hand not in self._plans:
            state = self._building()
            state.hands[state.turn] = hand
            self._plans[hand] = self._purchases_after(state, ())
        return self._plans[hand]

    def plan_from(self, move: Move, hand_after: Cards) -> tuple[list[Purchase], bool]:
        """The turn's purchases if they begin with this one, and whether they win."""
        if move.kind not in COSTS or self.seen.phase != "build":
            return [], False
        if first := self.planner.purchases.by_move.get((move.kind, move.place)):
            then = hand_after, first.bit, first.points
            if is_win(self.planner.value(*then)):
                return [first, *self.planner.plan(*then)], True
        outcomes = [state for _, state in outcomes_of(self._building(), self.seen.seat, [move])]
        return self._purchases_after(outcomes[0], (move,)), False

    def _building(self) -> State:
        state = self._search.deal().copy()
        state.phase, state.rolled, state.card_played = "build", True, True
        return state

    def _purchases_after(self, state: State, moves: Step) -> list[Purchase]:
        plan, seat = search_turn(self._search.evaluator, state, 2)[0], self.seen.seat
        found = [Purchase(move.kind, move.place, 0, 0) for move in moves + plan.moves if move.kind in COSTS]
        if (plan.state or state).longest_road == seat != self.seen.state.longest_road:
            found.append(Purchase("reward", -1, 0, 0, points=AWARD_POINTS))
        return found
