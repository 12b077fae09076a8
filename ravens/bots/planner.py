"""Plans the rest of a turn: a beam search over Loki actions, with every way of flying between them."""

from collections.abc import Callable, Iterator
from heapq import nlargest
from operator import attrgetter
from typing import NamedTuple

from ravens.bots.evaluation import FLIGHT_KINDS, Evaluator, Hand, Weights
from ravens.engine.actions.flight import flight_moves
from ravens.engine.actions.locks import rotations_and_removals, swaps_and_slides
from ravens.engine.actions.loki import board_after
from ravens.engine.actions.loops import can_loop
from ravens.engine.actions.turns import EXTRA_DRAWS
from ravens.engine.board.board import Board
from ravens.engine.board.runs import runs_in
from ravens.engine.cards import EXTRA_LOOP, FLIGHT_CARDS, FORWARD_BACK, ROTATE_REMOVE, SWAP_SLIDE
from ravens.engine.moves import BACK, END, EXTRA, FORWARD, LOOP, Move
from ravens.engine.state import State

WON = 1000.0
HOME_FIRST = 500.0
"""The value of being home as the starter, with an even chance in the last turn. Each spare card adds 1."""
CARDS_PER_RUN = 1.3
CARDS_PER_LOKI = 1.6
UNSEEN_LAND = (FLIGHT_KINDS, FLIGHT_KINDS + 1)
"""A placeholder for a loop card that has not been drawn yet. Its terrains match no flight card."""


class Effort(NamedTuple):
    """How many Loki actions a plan may chain, and how many plans the search keeps after each."""

    depth: int
    width: int


class Plan(NamedTuple):
    value: float
    moves: tuple[Move, ...]
    board: Board
    hand: Hand


value_of_plan = attrgetter("value")


def without(hand: Hand, card: int, copies: int = 1) -> Hand:
    return (*hand[:card], hand[card] - copies, *hand[card + 1 :])


class Planner:
    def __init__(self, state: State, seat: int, weights: Weights) -> None:
        self.evaluator = Evaluator(state, seat, weights)
        self._seat, self._starts = seat, seat == state.starter
        self._their_home = state.players[1 - seat].home
        self._their_cards = sum(state.players[1 - seat].hand)
        self._their_loki = sum(state.players[1 - seat].hand[FLIGHT_KINDS:])
        self._can_loop = can_loop(state)

    def best_plan(self, board: Board, hand: Hand, effort: Effort, undrawn: int = 0) -> Plan:
        """The best plan found for the rest of the turn. A plan with no moves ends the turn at once.

        `undrawn` is the number of cards that the seat is about to draw.
        """
        beam = [self._scored((), board, hand)]
        endings: list[Plan] = []
        may_finish = self.may_finish(board, hand)
        for depth in range(effort.depth + 1):
            stops = [stop for plan in beam for stop in self._after_flying(plan, set())]
            endings += [self._with_undrawn(stop, undrawn) for stop in stops] if undrawn else stops
            endings += [self._with_extra(stop, undrawn) for stop in stops if stop.hand[EXTRA_LOOP]]
            if depth == effort.depth or max(map(value_of_plan, endings)) >= WON:
                break
            # Try each Loki action before flying, to shape the path ahead, and after it, on the cards left
            # behind.
            starts = distinct([*beam, *nlargest(max(2, effort.width), stops, key=value_of_plan)])
            with_loki = [longer for plan in starts for longer in self._with_one_loki_action(plan)]
            beam = best_plans(with_loki, value_of_plan, effort.width)
            if may_finish:
                # Also keep the plans that get closest to home. They can score low because they help the other
                # raven too.
                beam = distinct(beam + best_plans(with_loki, self._nearness, effort.width))
        return max(endings, key=value_of_plan)

    def may_finish(self, board: Board, hand: Hand) -> bool:
        return len(runs_in(board.ahead(self._seat))) <= sum(hand) + sum(hand[FLIGHT_KINDS:])

    def _scored(self, moves: tuple[Move, ...], board: Board, hand: Hand) -> Plan:
        return Plan(self.value(board, hand), moves, board, hand)

    def value(self, board: Board, hand: Hand, undrawn: int = 0) -> float:
        mine, theirs = board.ahead(self._seat), b"" if self._their_home else board.ahead(1 - self._seat)
        if mine and theirs:
            return self.evaluator.value(hand, mine, theirs) + undrawn * self.evaluator.weights["flight cards"]
        spare = sum(hand) + undrawn - self._their_cards
        if not (mine or theirs):
            return WON if spare > 0 else 0.0 if spare == 0 else -WON + spare
        if not mine and self._starts:
            their_need = CARDS_PER_RUN * len(runs_in(theirs)) - (CARDS_PER_LOKI - 1) * self._their_loki
            return HOME_FIRST + spare + their_need
        if not mine:
            return WON
        if self._starts:
            return -2 * WON
        # Ending the last turn here loses, but the search still needs to know which plans come closest.
        return -1.5 * WON - _shortfall(hand, mine) + sum(hand) + 2 * undrawn

    def _nearness(self, plan: Plan) -> int:
        return -_shortfall(plan.hand, plan.board.ahead(self._seat))

    def _is_over(self, plan: Plan) -> bool:
        lost = self._starts and not plan.board.ahead(1 - self._seat)
        return lost or not plan.board.ahead(self._seat)

    def _after_flying(self, plan: Plan, reached: set[tuple[Hand, int]]) -> Iterator[Plan]:
        """The plan extended to each point where flying could stop. It never stops while a card matches."""
        if self._is_over(plan):
            yield plan
            return
        _, moves, board, hand = plan
        terrain = board.ahead(self._seat)[0]
        onward = flight_moves((*hand[:FLIGHT_KINDS], 0, 0), terrain)
        if not (onward and onward[0].copies == 1):
            yield plan
            if hand[FORWARD_BACK]:
                onward.append(FORWARD)
        for move in onward:
            rest = without(hand, FORWARD_BACK) if move is FORWARD else without(hand, move.card, move.copies)
            # Pairs played in a different order leave the same hand. Skipping repeats keeps the search small
            # for big hands.
            after = board_after(board, self._seat, move)
            if (key := (rest, after.flown[self._seat])) not in reached:
                reached.add(key)
                yield from self._after_flying(self._scored((*moves, move), after, rest), reached)

    def _with_undrawn(self, plan: Plan, undrawn: int) -> Plan:
        return plan._replace(value=self.value(plan.board, plan.hand, undrawn))

    def _with_extra(self, plan: Plan, undrawn: int) -> Plan:
        """`extra` comes first, so that the rest can be planned again with the cards that it brings."""
        plan = plan._replace(moves=(EXTRA, *plan.moves), hand=without(plan.hand, EXTRA_LOOP))
        return self._with_undrawn(plan, undrawn + EXTRA_DRAWS)

    def _with_one_loki_action(self, plan: Plan) -> Iterator[Plan]:
        if self._is_over(plan):
            return
        _, moves, board, hand = plan
        seat = self._seat
        if hand[FORWARD_BACK] and board.flown[1 - seat] and not self._their_home:
            yield self._scored((*moves, BACK), board_after(board, seat, BACK), without(hand, FORWARD_BACK))
        for card in (ROTATE_REMOVE, SWAP_SLIDE):
            if hand[card]:
                rest = without(hand, card)
                swaps = card == SWAP_SLIDE
                for move in self._swaps_and_slides(board, hand) if swaps else rotations_and_removals(board):
                    yield self._scored((*moves, move), board_after(board, seat, move), rest)
        if hand[EXTRA_LOOP] and self._can_loop and not self._their_home:
            rest = without(hand, EXTRA_LOOP)
            for side, column in board.layout.loop_places():
                yield self._scored((*moves, LOOP), board.with_loop(side, column, UNSEEN_LAND), rest)

    def _swaps_and_slides(self, board: Board, hand: Hand) -> Iterator[Move]:
        return swaps_and_slides(board)


def first_move(plan: Plan) -> Move:
    return plan.moves[0] if plan.moves else END


def _shortfall(hand: Hand, ahead: bytes) -> int:
    """The cards that it would take to fly home: one for each run, and another where none matches."""
    runs = runs_in(ahead)
    return 2 * len(runs) - sum(min(hand[card], runs.count(card)) for card in FLIGHT_CARDS)


def best_plans(plans: list[Plan], key: Callable[[Plan], float], count: int) -> list[Plan]:
    return distinct(nlargest(4 * count, plans, key=key))[:count]


def distinct(plans: list[Plan]) -> list[Plan]:
    found: dict[object, Plan] = {}
    for plan in plans:
        found.setdefault((plan.board.terrain, plan.board.flown, plan.hand), plan)
    return list(found.values())
