"""Races that the networks play against themselves, and what each position in them should be rated."""

from collections.abc import Sequence
from dataclasses import dataclass
from heapq import nlargest
from random import Random

import numpy as np

from games.chance import QuickChance
from games.core.network import Floats
from ravens.bots.expert.candidates import Breadth, CandidatePlanner
from ravens.bots.expert.features import Row
from ravens.bots.expert.turns import TurnRater
from ravens.bots.expert.valuation import Networks, Valuation, after_drawing, chances_of, position_of
from ravens.bots.planner import Effort, without
from ravens.bots.planning_bot import PlanningBot
from ravens.engine.actions import phases
from ravens.engine.actions.finish import leader_at_home
from ravens.engine.actions.loki import board_after
from ravens.engine.actions.turns import TURN_DRAWS
from ravens.engine.cards import FLIGHT, LOKI
from ravens.engine.moves import DRAW, END, EXTRA, LOOP, Move
from ravens.engine.rules import RULES
from ravens.engine.state import SEATS

BREADTH = Breadth(depth=4, width=1, variants=1, swaps=8, margin=0.5)
LAST_TURN_EFFORT = Effort(depth=5, width=2)
TD_LAMBDA = 0.94
"""The share of a position's target that comes from the next one's target. The rest comes from its rating."""
ODD_TURNS, ODD_DRAWS = 0.05, 0.1
"""How often a seat explores with a move that it did not choose."""
LOKI_LEANINGS = (0.0, 0.0, 0.0, 0.0, 0.0, 0.005, -0.005, 0.02, -0.02)
"""For a whole race, a seat adds one of these to its chance with the Loki pile, so that styles vary."""


@dataclass
class Step:
    """A position that a race came to. Chances are the seat's own."""

    seat: int
    row: Row
    rating: float
    expected: float
    """The mean rating that the seat's best choice would have led to. The difference is luck or exploring."""
    on_course: bool = True
    """False after a move at random, as what follows then says nothing about the positions before it."""


class Race:
    def __init__(self, networks: Networks, seed: int) -> None:
        self._networks, self._random = networks, Random(f"training {seed}")
        self._chance = QuickChance(self._random)
        self._state = RULES.start(2, {}, self._chance)
        self._leanings = [self._random.choice(LOKI_LEANINGS) for _ in SEATS]
        self._steps: list[Step] = []

    def play(self) -> tuple[list[Row], list[float]]:
        """The rows of the first race's positions, and their targets."""
        state = self._state
        while state.phase != "over" and state.race == 1:
            seat = self._random.choice(RULES.to_act(state))
            if state.is_last_turn():
                self._play_last_turn(seat)
            elif state.phase in ("deal", "draw"):
                self._draw(seat)
            elif state.phase == "discard":
                self._discard(seat)
            elif state.phase == "loop":
                self._lay(seat)
            else:
                self._play_cards(seat)
        leader = leader_at_home(state)
        return [step.row for step in self._steps], targets(self._steps, 0.5 if leader is None else 1 - leader)

    def _apply(self, seat: int, moves: Sequence[Move]) -> None:
        """Stops where a card is drawn, since the turn is then planned again."""
        for move in moves:
            phases.apply(self._state, seat, move, self._chance)
            if move in (EXTRA, LOOP) or self._state.phase not in ("play", "discard"):
                return

    def _note(self, seat: int, row: Row, instead_of: Row | None = None) -> None:
        ratings = chances_of(self._networks.both_hands, [row, instead_of] if instead_of else [row])
        self._steps.append(Step(seat, row, ratings[0], ratings[-1], on_course=not instead_of))

    def _play_cards(self, seat: int) -> None:
        state, random = self._state, self._random
        rater = TurnRater(state, seat, self._networks, BREADTH)
        self._note(seat, rater.valuation.whole_row(rater.start))
        options = rater.options(rater.start.board, rater.start.hand)
        best = chosen = options[0]
        if rater.result(best.position) is None and random.random() < ODD_TURNS:
            [stay] = rater.rated([((END,), rater.start._replace(to_draw=TURN_DRAWS, playing=False))])
            chosen = stay if random.random() < 0.3 else random.choice(options)
            chosen = chosen if rater.result(chosen.position) is None else best
        if rater.result(chosen.position) is None:
            skipped = None if chosen is best else rater.valuation.whole_row(best.position)
            self._note(seat, rater.valuation.whole_row(chosen.position), skipped)
        self._apply(seat, chosen.moves)

    def _lay(self, seat: int) -> None:
        state = self._state
        rater = TurnRater(state, seat, self._networks, BREADTH)
        boards = {move: board_after(state.board, seat, move) for move in phases.legal(state, seat)}
        lays = nlargest(4, boards, key=lambda move: rater.planner.value(boards[move], rater.start.hand))
        chances = rater.valuation.with_one_hand([rater.start._replace(board=boards[lay]) for lay in lays])
        self._apply(seat, [lays[chances.index(max(chances))]])

    def _draw(self, seat: int) -> None:
        state = self._state
        valuation, position = Valuation(state, seat, self._networks), position_of(state, seat)
        piles = {pile: cards for pile in (FLIGHT, LOKI) if (cards := after_drawing(position, pile))}
        seen = {
            card: valuation.features.seen(after)
            for cards in piles.values()
            for card, (_, after) in cards.items()
        }
        hidden = valuation.features.hidden(position.board)
        table = np.array([[*row, *hidden] for row in seen.values()], dtype=np.float32)
        guesses = dict(zip(seen, chances_of(self._networks.one_hand, table[:, : -len(hidden)]), strict=True))
        ratings = dict(zip(seen, chances_of(self._networks.both_hands, table), strict=True))

        def mean(pile: int, chances: dict[int, float]) -> float:
            return sum(odds * chances[card] for card, (odds, _) in piles[pile].items())

        best = max(piles, key=lambda pile: mean(pile, guesses))
        pile = max(piles, key=lambda pile: mean(pile, guesses) + self._leanings[seat] * (pile == LOKI))
        if self._random.random() < ODD_DRAWS:
            pile = self._random.choice(list(piles))
        self._apply(seat, [DRAW[pile]])
        card = next(card for card in piles[pile] if state.players[seat].hand[card] > position.hand[card])
        self._steps.append(Step(seat, [*seen[card], *hidden], ratings[card], mean(best, ratings)))

    def _discard(self, seat: int) -> None:
        state = self._state
        valuation, position = Valuation(state, seat, self._networks), position_of(state, seat)
        moves = phases.legal(state, seat)
        after = [position._replace(hand=without(position.hand, move.card)) for move in moves]
        chances = valuation.with_one_hand(after)
        best = chances.index(max(chances))
        self._note(seat, valuation.whole_row(after[best]))
        self._apply(seat, [moves[best]])

    def _play_last_turn(self, seat: int) -> None:
        state = self._state
        if state.phase != "play":
            self._apply(seat, [PlanningBot(LAST_TURN_EFFORT, (0, 0, 0)).choose(state, seat)])
            return
        planner = CandidatePlanner(state, seat, BREADTH)
        plan = planner.best_plan(state.board, tuple(state.players[seat].hand), LAST_TURN_EFFORT)
        self._apply(seat, [*plan.moves, END])


def targets(steps: Sequence[Step], first_seat_won: float) -> list[float]:
    """Temporal-difference targets, less the luck of each later draw, which would only add noise to them."""
    found, ahead = [], first_seat_won
    for step in reversed(steps):
        target = 1 - ahead if step.seat else ahead
        found.append(target)
        back = step.expected + TD_LAMBDA * step.on_course * (target - step.rating)
        ahead = 1 - back if step.seat else back
    return found[::-1]


def play_races(networks: Networks, seeds: range) -> tuple[Floats, Floats]:
    """A row for each position of these races, and its target."""
    races = [
        (np.array(rows, dtype=np.float32), np.array(chances, dtype=np.float32))
        for rows, chances in (Race(networks, seed).play() for seed in seeds)
    ]
    return np.concatenate([rows for rows, _ in races]), np.concatenate([chances for _, chances in races])
