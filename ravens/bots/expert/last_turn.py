"""The last turn, which is searched to its end and needs no network."""

from ravens.bots.evaluation import FLIGHT_KINDS, Hand
from ravens.bots.expert.candidates import Breadth, CandidatePlanner
from ravens.bots.expert.features import Position
from ravens.bots.expert.turns import Option
from ravens.bots.expert.valuation import after_drawing, position_of
from ravens.bots.planner import WON, Effort, Plan, Planner, without
from ravens.bots.weights import EVALUATION
from ravens.engine.actions.turns import EXTRA_DRAWS
from ravens.engine.board.board import Board
from ravens.engine.board.runs import runs_in
from ravens.engine.cards import EXTRA_LOOP, FLIGHT, LOKI
from ravens.engine.moves import END, EXTRA, Move
from ravens.engine.state import State

QUICK_EFFORT = Effort(depth=4, width=1)
"""For the many hands that a draw can lead to, or that the rival may hold."""
_QUICK_SWAPS = Breadth(depth=0, width=0, variants=0, swaps=6, margin=0)
MOST_RUNS_A_CARD = 4
"""A swap can join four runs to their neighbours, and no other action saves as many."""


class LastTurn:
    def __init__(self, state: State, seat: int) -> None:
        self.start = position_of(state, seat)
        self._planner = Planner(state, seat, EVALUATION)
        self._quick_planner = CandidatePlanner(state, seat, _QUICK_SWAPS)
        self._seat, self._their_cards = seat, sum(state.players[1 - seat].hand)
        self._known: dict[Position, float] = {}

    def option(self, position: Position, effort: Effort, before: tuple[Move, ...] = ()) -> Option:
        """The best way on from a position with nothing to draw. `extra` is played unless a win is sure."""
        if not position.board.ahead(self._seat):
            spare = sum(position.hand) - self._their_cards
            return Option(0.5 if spare == 0 else float(spare > 0), before, position)
        plan = self._planner.best_plan(position.board, position.hand, effort)
        chance = _share_of_win(plan)
        if chance < 1 and position.hand[EXTRA_LOOP]:
            drawing = after_extra(position)
            return Option(max(chance, self.chance(drawing)), (*before, EXTRA), drawing)
        to_draw = EXTRA_DRAWS * (EXTRA in plan.moves)
        end = position._replace(board=plan.board, hand=plan.hand, to_draw=to_draw, playing=False)
        return Option(chance, (*before, *plan.moves) or (END,), end)

    def chance(self, position: Position) -> float:
        """With the best pile for each card to draw. A second `extra` counts only for the tie-break."""
        if position not in self._known:
            if self._is_hopeless(position.board, position.hand, position.to_draw):
                found = 0.0
            elif position.to_draw:
                found = self.chance_with(position, FLIGHT)
                found = found if found >= 1 else max(found, self.chance_with(position, LOKI))
            else:
                found = _share_of_win(
                    self._quick_planner.best_plan(position.board, position.hand, QUICK_EFFORT)
                )
            self._known[position] = found
        return self._known[position]

    def chance_with(self, position: Position, pile: int) -> float:
        cards = after_drawing(position, pile).values()
        return round(sum(odds * self.chance(after) for odds, after in cards), 9)

    def _is_hopeless(self, board: Board, hand: Hand, to_draw: int) -> bool:
        """Whether even the best of cards would leave too few for the tie-break."""
        spare = sum(hand) + to_draw + hand[EXTRA_LOOP] - self._their_cards
        loki = sum(hand[FLIGHT_KINDS:EXTRA_LOOP]) + to_draw
        return len(runs_in(board.ahead(self._seat))) > spare + (MOST_RUNS_A_CARD - 1) * min(loki, spare)


def after_extra(position: Position) -> Position:
    return position._replace(hand=without(position.hand, EXTRA_LOOP), to_draw=EXTRA_DRAWS, playing=True)


def _share_of_win(plan: Plan) -> float:
    return 1.0 if plan.value >= WON else 0.5 if plan.value == 0 else 0.0
