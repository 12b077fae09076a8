"""Rates the ways to finish a turn, the piles and the discards by the network alone."""

from typing import NamedTuple

from ravens.bots.evaluation import Hand
from ravens.bots.expert.candidates import Breadth, CandidatePlanner
from ravens.bots.expert.features import Position
from ravens.bots.expert.valuation import Networks, Valuation, position_of
from ravens.bots.planner import WON, Effort, Plan, Planner, without
from ravens.bots.weights import EVALUATION
from ravens.engine.actions.turns import EXTRA_DRAWS, TURN_DRAWS
from ravens.engine.board.board import Board
from ravens.engine.cards import EXTRA_LOOP
from ravens.engine.moves import END, EXTRA, Move
from ravens.engine.state import State


class Option(NamedTuple):
    """Moves up to the seat's next draw or the finish, the position then, and the chance of winning."""

    chance: float
    moves: tuple[Move, ...]
    position: Position


class TurnRater:
    """For a seat whose rival is not home."""

    def __init__(
        self, state: State, seat: int, networks: Networks, breadth: Breadth, finish: Effort | None = None
    ) -> None:
        """With `finish`, a turn that could get home is also searched with every swap."""
        self._state, self._finish = state, finish
        self.valuation, self.start = Valuation(state, seat, networks), position_of(state, seat)
        self.planner = CandidatePlanner(state, seat, breadth)
        self._seat, self._starts = seat, seat == state.starter
        self._their_cards = sum(state.players[1 - seat].hand)

    def options(self, board: Board, hand: Hand, before: tuple[Move, ...] = ()) -> list[Option]:
        """The best first. `before` has the moves that led to this board and hand."""
        plans = self.planner.candidates(board, hand)
        if self._finish and self.planner.may_finish(board, hand) and plans[0].value < WON:
            plan = Planner(self._state, self._seat, EVALUATION).best_plan(board, hand, self._finish)
            if not plan.board.ahead(self._seat):
                plans.append(_without_extra(plan))
        return self.rated([ending for plan in plans for ending in self._endings(plan, before)])

    def rated(self, endings: list[tuple[tuple[Move, ...], Position]]) -> list[Option]:
        chances = self.valuation.with_one_hand([position for _, position in endings])
        options = [
            Option(chance if (result := self.result(position)) is None else result, moves, position)
            for chance, (moves, position) in zip(chances, endings, strict=True)
        ]
        return sorted(options, key=lambda option: (-option.chance, len(option.moves)))

    def with_both_hands(self, position: Position) -> float:
        result = self.result(position)
        return self.valuation.with_both_hands([position])[0] if result is None else result

    def result(self, position: Position) -> float | None:
        """The share of a win if the race is decided. A tie is half, as it leads to a new race."""
        flying, rival_flying = position.board.ahead(self._seat), position.board.ahead(1 - self._seat)
        if flying:
            return None if rival_flying else 0.0
        if rival_flying:
            return None if self._starts else 1.0
        spare = sum(position.hand) + position.to_draw - self._their_cards
        return 0.5 if spare == 0 else float(spare > 0)

    def _endings(self, plan: Plan, before: tuple[Move, ...]) -> list[tuple[tuple[Move, ...], Position]]:
        _, moves, board, hand = plan
        piles, racing = self.start.piles, bool(board.ahead(0) and board.ahead(1))
        ending = (*before, *moves, END) if racing else before + moves
        endings = [(ending, Position(board, hand, piles, TURN_DRAWS if racing else 0, False))]
        if hand[EXTRA_LOOP] and (racing or moves):
            # `extra` adds a card for the tie-break, but only if it is played before the raven gets home.
            position = Position(board, without(hand, EXTRA_LOOP), piles, EXTRA_DRAWS, True)
            endings.append((before + ((*moves, EXTRA) if racing else (EXTRA, *moves)), position))
        return endings


def _without_extra(plan: Plan) -> Plan:
    if EXTRA not in plan.moves:
        return plan
    return plan._replace(moves=plan.moves[1:], hand=without(plan.hand, EXTRA_LOOP, -1))
