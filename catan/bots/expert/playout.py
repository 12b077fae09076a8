"""Plays on from a state for every seat, quickly and with every hand known."""

from random import Random

import numpy as np

from catan.bots.expert.evaluator import Chances, Evaluator
from catan.bots.expert.features.rows import Rows
from catan.bots.expert.luck import NUMBERS, luck_of_catastrophe, luck_of_rolls
from catan.bots.expert.outcomes import FixedChance, outcomes_of
from catan.bots.expert.placements import search_placements
from catan.bots.expert.robber import knight_pays, knight_pays_before_roll, likely_robberies, robbery_values
from catan.bots.expert.turn_search import search_turn
from catan.engine import RULES
from catan.engine.actions.dice_deck import pairs_left
from catan.engine.actions.legal import to_act
from catan.engine.cards import KINDS, KNIGHT, ONE, POINT, count, kinds_in, size
from catan.engine.moves import END, PLAY_KNIGHT, ROLL, Move
from catan.engine.state import State
from games.chance import QuickChance

MOST_CHOICES = 40
TRADE_GAIN = 1.015
"""Two seats swap a card if that multiplies the chance of each by this much."""


class Playout:
    def __init__(self, evaluator: Evaluator, state: State, seed: int | str) -> None:
        """It changes the state. The dice have their own stream, so playouts with one seed roll alike."""
        self.evaluator, self.state = evaluator, state
        self._dice, self._random = Random(seed), Random(f"cards {seed}")
        self._roll = FixedChance(dice=(3, 4))
        """The dice of this turn. A catastrophe takes the last two only after any gold is chosen."""
        self._luck: Chances = np.zeros(len(state.hands))
        """What rolls and draws have added to each seat's chance so far."""

    def play_turn(self) -> None:
        """Plays to the start of the next turn or placement, or to the end of the match."""
        state = self.state
        if state.phase in ("setup", "refuge"):
            self.play(*search_placements(self.evaluator, state)[0].moves)
            return
        if state.phase == "roll":
            if knight_pays_before_roll(self.evaluator, state):
                self.play(PLAY_KNIGHT)
                self._answer()
            if state.phase == "roll":
                self._roll_dice()
        self._answer()
        if state.phase == "build" and len(state.hands) > 2 and not state.paired:
            self._trade()
        self.finish_turn()

    def finish_turn(self) -> None:
        state = self.state
        self._answer()
        if state.phase == "roll":
            self.play_turn()
            return
        while state.phase != "over":
            plan = search_turn(self.evaluator, state)[0]
            uses_card = plan.state.card_played if plan.state else plan.plays_card
            if not uses_card and plan.value < 1 and knight_pays(self.evaluator, state):
                self.play(PLAY_KNIGHT)
                self._answer()
                continue
            self.play(*plan.moves)
            if plan.state and state.phase != "over":
                self.play(END)
                return

    def chance_of(self, seat: int) -> float:
        """Between two turns, and without the luck so far."""
        return float(self.evaluator.chances([self.state])[0, seat] - self._luck[seat])

    def _roll_dice(self) -> None:
        state, fraction = self.state, self._dice.random
        pairs = pairs_left(state.dice_drawn)
        first, second = pairs[int(fraction() * len(pairs))]
        again = int(fraction() * 6) + 1, int(fraction() * 6) + 1
        self._luck += luck_of_rolls(self.evaluator, state)[NUMBERS.index(first + second)]
        if first == second and state.options.catastrophes:
            self._luck += luck_of_catastrophe(self.evaluator, state, first, sum(again))
        self._roll = FixedChance(dice=(first, second, *again))
        RULES.apply(state, state.turn, ROLL, self._roll)

    def play(self, *moves: Move) -> None:
        state = self.state
        for move in moves:
            if state.phase == "over":
                return
            if move.kind == "buy" or move.seat is not None:
                self._draw(move)
            else:
                RULES.apply(state, state.turn, move, QuickChance(self._random))

    def _draw(self, move: Move) -> None:
        state, share = self.state, self._random.random()
        outcomes = outcomes_of(state, state.turn, [move])
        odds = np.array([odds for odds, _ in outcomes])
        chances = self.evaluator.chances([outcome for _, outcome in outcomes])
        drawn = min(int(odds.cumsum().searchsorted(share, "right")), len(odds) - 1)
        self._luck += chances[drawn] - odds @ chances
        RULES.apply(state, state.turn, move, FixedChance(share))

    def _answer(self) -> None:
        """Plays the discards, the gold choices and the robber's move that are due."""
        state = self.state
        while state.phase in ("discard", "gold"):
            seat = to_act(state)[0]
            moves = RULES.legal(state, seat)
            moves = moves[:: 1 + len(moves) // MOST_CHOICES]
            best = self.evaluator.after_choices(state, seat, moves).argmax()
            RULES.apply(state, seat, moves[int(best)], self._roll)
        if state.phase == "robber":
            robberies = likely_robberies(state, 2)
            values = robbery_values(self.evaluator, _with_secrets_guessed(state), robberies)
            self.play(robberies[values.index(max(values))])

    def _trade(self) -> None:
        """At most one swap of a card for a card, which stands in for all of a turn's haggling."""
        state = self.state
        seat, hands = state.turn, state.hands
        pairs = [(give, get) for give in kinds_in(hands[seat]) for get in KINDS if get != give]
        swaps = [ONE[get] - ONE[give] for give, get in pairs]
        if not swaps:
            return
        rows = Rows(state)
        own = self.evaluator.with_hands(rows, [{}, *({seat: hands[seat] + swap} for swap in swaps)])[:, seat]
        deals = [
            (partner, {seat: hands[seat] + swaps[index], partner: hands[partner] - swaps[index]})
            for index in (-own[1:]).argsort()[:2]
            if own[1 + index] > own[0] * TRADE_GAIN
            for partner in state.seats
            if partner != seat and count(hands[partner], pairs[index][1])
        ]
        if not deals:
            return
        before, *afterwards = self.evaluator.with_hands(rows, [{}, *(change for _, change in deals)])
        for (partner, change), chances in zip(deals, afterwards, strict=True):
            if chances[partner] > before[partner] * TRADE_GAIN and chances[seat] > before[seat] * TRADE_GAIN:
                hands[seat], hands[partner] = change[seat], change[partner]
                return


def _with_secrets_guessed(state: State) -> State:
    """A thief does not know who has hidden points."""
    guessed = state.copy()
    for seat in state.seats:
        if seat != state.turn:
            held = size(state.cards[seat])
            guessed.cards[seat] = held // 2 * ONE[POINT] + (held - held // 2) * ONE[KNIGHT]
    return guessed
