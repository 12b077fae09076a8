"""Plans the rest of a turn: a beam search over Loki actions, with every way of flying between them."""

from collections.abc import Callable, Iterator
from heapq import nlargest
from operator import attrgetter
from typing import NamedTuple

from ravens.bots.evaluation import FLIGHTS, Hand, Outlook, Weights
from ravens.engine.actions.flight import flights
from ravens.engine.actions.locks import rotations_and_removals, swaps_and_slides
from ravens.engine.actions.loki import table_after
from ravens.engine.actions.loops import can_loop
from ravens.engine.actions.turns import EXTRA_DRAWS
from ravens.engine.board.board import Table
from ravens.engine.board.runs import runs_in
from ravens.engine.cards import EXTRA_LOOP, FLIGHT_CARDS, FORWARD_BACK, ROTATE_REMOVE, SWAP_SLIDE
from ravens.engine.moves import BACK, END, EXTRA, FORWARD, LOOP, Move
from ravens.engine.state import State

WON = 1000.0
HOME_FIRST = 500.0
"""The starter is home, with an even chance of surviving the last turn; each card to spare adds 1."""
CARDS_A_RUN = 1.3
CARDS_A_LOKI = 1.6
UNSEEN_LAND = (FLIGHTS, FLIGHTS + 1)
"""Stands for a loop card that is not drawn yet, and matches nothing."""


class Effort(NamedTuple):
    """How many Loki actions a plan may chain, and how many lines are followed after each."""

    depth: int
    width: int


class Line(NamedTuple):
    worth: float
    moves: tuple[Move, ...]
    table: Table
    hand: Hand


_worth = attrgetter("worth")


def without(hand: Hand, card: int, copies: int = 1) -> Hand:
    return (*hand[:card], hand[card] - copies, *hand[card + 1 :])


class Planner:
    def __init__(self, state: State, seat: int, weights: Weights) -> None:
        self.outlook = Outlook(state, seat, weights)
        self._seat, self._starts = seat, seat == state.starter
        self._their_home = state.players[1 - seat].home
        self._their_cards = sum(state.players[1 - seat].hand)
        self._their_loki = sum(state.players[1 - seat].hand[FLIGHTS:])
        self._can_loop = can_loop(state)

    def plan(self, table: Table, hand: Hand, effort: Effort, undrawn: int = 0) -> Line:
        """The best way found to play out a turn. It has no moves if that is to end it.

        `undrawn` cards are on their way to the hand, but not known yet.
        """
        beam = [self.line((), table, hand)]
        endings: list[Line] = []
        may_finish = len(runs_in(table.ahead(self._seat))) <= sum(hand) + sum(hand[FLIGHTS:])
        for depth in range(effort.depth + 1):
            stops = [stop for line in beam for stop in self._stops(line, set())]
            endings += [self._with_undrawn(stop, undrawn) for stop in stops] if undrawn else stops
            endings += [self._with_extra(stop, undrawn) for stop in stops if stop.hand[EXTRA_LOOP]]
            if depth == effort.depth or max(map(_worth, endings)) >= WON:
                break
            # A trick is tried before flying, to shape the way, and after it, on the cards left behind.
            starts = _distinct([*beam, *nlargest(max(2, effort.width), stops, key=_worth)])
            tricks = [trick for line in starts for trick in self._tricks(line)]
            beam = _best(tricks, _worth, effort.width)
            if may_finish:
                # The way home may lead through tricks that help the other raven just as much.
                beam = _distinct(beam + _best(tricks, self._nearness, effort.width))
        return max(endings, key=_worth)

    def line(self, moves: tuple[Move, ...], table: Table, hand: Hand) -> Line:
        return Line(self.worth(table, hand), moves, table, hand)

    def worth(self, table: Table, hand: Hand, undrawn: int = 0) -> float:
        mine, theirs = table.ahead(self._seat), b"" if self._their_home else table.ahead(1 - self._seat)
        if mine and theirs:
            return self.outlook.worth(hand, mine, theirs) + undrawn * self.outlook.weights["flight cards"]
        spare = sum(hand) + undrawn - self._their_cards
        if not (mine or theirs):
            return WON if spare > 0 else 0.0 if spare == 0 else -WON + spare
        if not mine and self._starts:
            their_need = CARDS_A_RUN * len(runs_in(theirs)) - (CARDS_A_LOKI - 1) * self._their_loki
            return HOME_FIRST + spare + their_need
        if not mine:
            return WON
        if self._starts:
            return -2 * WON
        # Ending the last turn here loses, but the search needs to know which lines come closest.
        return -1.5 * WON - _shortfall(hand, mine) + sum(hand) + 2 * undrawn

    def _nearness(self, line: Line) -> int:
        return -_shortfall(line.hand, line.table.ahead(self._seat))

    def _is_over(self, line: Line) -> bool:
        lost = self._starts and not line.table.ahead(1 - self._seat)
        return lost or not line.table.ahead(self._seat)

    def _stops(self, line: Line, reached: set[tuple[Hand, int]]) -> Iterator[Line]:
        """Everywhere that flying can end. A matching card is always worth playing."""
        if self._is_over(line):
            yield line
            return
        _, moves, table, hand = line
        terrain = table.ahead(self._seat)[0]
        onward = flights((*hand[:FLIGHTS], 0, 0), terrain)
        if not (onward and onward[0].copies == 1):
            yield line
            if hand[FORWARD_BACK]:
                onward.append(FORWARD)
        for move in onward:
            rest = without(hand, FORWARD_BACK) if move is FORWARD else without(hand, move.card, move.copies)
            # Pairs played in another order leave the same hand; without this, big hands would explode.
            after = table_after(table, self._seat, move)
            if (key := (rest, after.flown[self._seat])) not in reached:
                reached.add(key)
                yield from self._stops(self.line((*moves, move), after, rest), reached)

    def _with_undrawn(self, line: Line, undrawn: int) -> Line:
        return line._replace(worth=self.worth(line.table, line.hand, undrawn))

    def _with_extra(self, line: Line, undrawn: int) -> Line:
        """`extra` comes first, so that the rest can be planned again with the cards that it brings."""
        line = line._replace(moves=(EXTRA, *line.moves), hand=without(line.hand, EXTRA_LOOP))
        return self._with_undrawn(line, undrawn + EXTRA_DRAWS)

    def _tricks(self, line: Line) -> Iterator[Line]:
        if self._is_over(line):
            return
        _, moves, table, hand = line
        seat = self._seat
        if hand[FORWARD_BACK] and table.flown[1 - seat] and not self._their_home:
            yield self.line((*moves, BACK), table_after(table, seat, BACK), without(hand, FORWARD_BACK))
        for card, changes in ((ROTATE_REMOVE, rotations_and_removals), (SWAP_SLIDE, swaps_and_slides)):
            if hand[card]:
                rest = without(hand, card)
                for move in changes(table):
                    yield self.line((*moves, move), table_after(table, seat, move), rest)
        if hand[EXTRA_LOOP] and self._can_loop and not self._their_home:
            rest = without(hand, EXTRA_LOOP)
            for side, column in table.layout.loop_places():
                yield self.line((*moves, LOOP), table.with_loop(side, column, UNSEEN_LAND), rest)


def first_move(line: Line) -> Move:
    return line.moves[0] if line.moves else END


def _shortfall(hand: Hand, ahead: bytes) -> int:
    """The cards that it would take to fly home: one for each run, and another where none matches."""
    runs = runs_in(ahead)
    return 2 * len(runs) - sum(min(hand[card], runs.count(card)) for card in FLIGHT_CARDS)


def _best(lines: list[Line], key: Callable[[Line], float], count: int) -> list[Line]:
    return _distinct(nlargest(4 * count, lines, key=key))[:count]


def _distinct(lines: list[Line]) -> list[Line]:
    found: dict[object, Line] = {}
    for line in lines:
        found.setdefault((line.table.terrain, line.table.flown, line.hand), line)
    return list(found.values())
