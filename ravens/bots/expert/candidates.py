"""Lists the ways to play the rest of a turn that are worth showing to the network."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ravens.bots.evaluation import FLIGHT_KINDS, Hand
from ravens.bots.expert.swaps import promising_swaps
from ravens.bots.planner import WON, Plan, Planner, best_plans, distinct, value_of_plan
from ravens.bots.weights import EVALUATION
from ravens.engine.actions.locks import slides
from ravens.engine.board.board import Board
from ravens.engine.moves import Move
from ravens.engine.state import State


class Breadth(NamedTuple):
    depth: int
    """The most Loki actions in a plan."""
    width: int
    """How many plans are continued after each Loki action."""
    variants: int
    """How many plans are listed for each set of Loki cards spent."""
    swaps: int
    """How many swaps are tried in a position."""
    margin: float
    """A plan is not continued if it is this many runs worse than one with fewer Loki actions."""


class CandidatePlanner(Planner):
    """Steered by the evaluation of `hard`, but it leaves open which Loki cards are worth spending."""

    def __init__(self, state: State, seat: int, breadth: Breadth) -> None:
        super().__init__(state, seat, EVALUATION)
        self._breadth = breadth

    def candidates(self, board: Board, hand: Hand) -> list[Plan]:
        depth, width, variants, _, margin = self._breadth
        beam = [self._scored((), board, hand)]
        stops = found = list(self._after_flying(beam[0], set()))
        may_finish = self.may_finish(board, hand)
        for _ in range(depth):
            best = max(map(value_of_plan, found))
            if best >= WON:
                break
            starts = distinct([*beam, *best_plans(stops, value_of_plan, width)])
            longer = [plan for start in starts for plan in self._with_one_loki_action(start)]
            varied = _best_for_each_spending(longer, variants)
            beam = [plan for plan in varied[:width] if plan.value > best - margin]
            if may_finish:
                beam = distinct(beam + best_plans(longer, self._nearness, width))
            flown = {id(plan): list(self._after_flying(plan, set())) for plan in (*varied, *beam)}
            found = found + [stop for plans in flown.values() for stop in plans]
            stops = [stop for plan in beam for stop in flown[id(plan)]]
        return _best_for_each_spending(found, 2 * variants + 1)

    def _swaps_and_slides(self, board: Board, hand: Hand) -> Iterator[Move]:
        yield from promising_swaps(board, self._seat, hand, self._breadth.swaps, not self._their_home)
        yield from slides(board)


def _best_for_each_spending(plans: list[Plan], count: int) -> list[Plan]:
    """The best first, and of equal ones the earliest. Plans that leave the same to fly count as one."""
    kept: dict[object, Plan] = {}
    counts: Counter[Hand] = Counter()
    for plan in sorted(plans, key=value_of_plan, reverse=True):
        loki = plan.hand[FLIGHT_KINDS:]
        if (
            counts[loki] < count
            and (key := (plan.board.ahead(0), plan.board.ahead(1), plan.hand)) not in kept
        ):
            counts[loki] += 1
            kept[key] = plan
    return list(kept.values())
