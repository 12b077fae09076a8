"""The context of one decision: the deals of the hidden cards, and a move's value in each."""

from random import Random

from catan.bots.decision import Decision
from catan.bots.expert.evaluator import Evaluator
from catan.bots.expert.outcomes import outcomes_of
from catan.bots.expert.placements import search_placements
from catan.bots.expert.robber import combined, knight_value, robbery_values
from catan.bots.expert.sampling import Dealer
from catan.bots.expert.turn_search import search_turn
from catan.bots.knowledge.seat_view import SeatView
from catan.engine.moves import PLAY_KNIGHT, Move
from catan.engine.state import State
from games.catalogue import Observation

Values = dict[Move, float]
"""The seat's chance of winning after each move."""

MOST_DEALS = 4


class Search:
    def __init__(self, decision: Decision, evaluator: Evaluator, effort: float) -> None:
        self.decision, self.evaluator, self.effort = decision, evaluator, effort
        self.seen, self.seat = decision.seen, decision.seen.seat
        self._dealer = Dealer(self.seen, decision.hands)
        self._deals: list[State] = []
        # One seed serves a whole turn, so that the bot keeps to a plan, and a review agrees with a hint.
        self.seed = f"{self.seen.view['round']} {self.seen.view['turn']}"

    def for_observation(self, observation: Observation) -> "Search":
        decision = Decision(SeatView(observation), self.decision.skill, self.decision.weights)
        return Search(decision, self.evaluator, self.effort)

    def deal(self, number: int = 0) -> State:
        """The state with one guess at the hidden cards. Callers must not change it."""
        while len(self._deals) <= number:
            self._deals.append(self._dealer.deal(Random(f"{self.seed} {len(self._deals)}")))
        return self._deals[number]

    def some_deals(self) -> list[State]:
        return [self.deal(number) for number in range(1 + round(self.effort * (MOST_DEALS - 1)))]

    def with_knight(self, state: State, cardless: float) -> float:
        """The value of a knight together with the best plan that plays no card, which is worth `cardless`."""
        before = float(self.evaluator.chances([state])[0, self.seat])
        return combined(before, cardless, knight_value(self.evaluator, state, 2))

    def value(self, state: State, move: Move) -> float:
        """The seat's chance at the end of its turn, if it makes this move and then plays well."""
        seat, evaluator = self.seat, self.evaluator
        if move == PLAY_KNIGHT:
            spent = state.copy()
            spent.card_played = True
            return self.with_knight(state, search_turn(evaluator, spent)[0].value)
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
