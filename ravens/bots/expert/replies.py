"""Searches the rival's next turn, for hands that the rival may hold and cards that the seat may draw."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from ravens.bots.evaluation import Hand
from ravens.bots.expert.candidates import Breadth
from ravens.bots.expert.features import Position
from ravens.bots.expert.last_turn import LastTurn, after_extra
from ravens.bots.expert.turns import TurnRater
from ravens.bots.expert.valuation import Networks, Valuation, after_drawing, pile_chances
from ravens.bots.planner import without
from ravens.engine.actions.turns import HAND_LIMIT
from ravens.engine.cards import CARDS, COPIES, EXTRA_LOOP, FLIGHT, PILE_CARDS
from ravens.engine.state import Player, State

REPLY_BREADTH = Breadth(depth=4, width=1, variants=1, swaps=6, margin=0.3)


class Sample(NamedTuple):
    """One way that the unknown may be. All positions meet the same samples, so that luck cancels out."""

    rival: Player
    draws: Sequence[float]
    """For each card that the seat draws, a number from 0 to 1 that picks it."""


class Outlook(NamedTuple):
    surprise: float
    """How much better the rival's replies leave the seat than the network expected, on average."""
    danger: float
    """The share of the samples in which the rival gets home."""


def sample_hands(rival: Player, count: int, random: Random) -> list[Hand]:
    """Hands of the size that the seat sees, from the cards that it has not seen played.

    They are dealt from a shuffled deck until it runs out, so that a few hands cover the cards evenly.
    """
    hands = [[0] * len(CARDS) for _ in range(count)]
    for kinds in PILE_CARDS:
        size = sum(rival.hand[card] for card in kinds)
        unseen = [card for card in kinds for _ in range(COPIES[card] - rival.used[card])]
        deck: list[int] = []
        for hand in hands:
            if len(deck) < size:
                deck = random.sample(unseen, len(unseen))
            for _ in range(size):
                hand[deck.pop()] += 1
    return [tuple(hand) for hand in hands]


class ReplySearch:
    def __init__(self, state: State, seat: int, networks: Networks, samples: int) -> None:
        self._state, self._seat, self._networks = state, seat, networks
        self._valuation = Valuation(state, seat, networks)
        # With a fixed seed, a view always leads to one move, so a review agrees with an earlier hint.
        random, rival = Random(0), state.players[1 - seat]
        self._samples = [
            Sample(Player(list(hand), rival.used), [random.random() for _ in range(HAND_LIMIT)])
            for hand in sample_hands(rival, samples, random)
        ]
        self._piles: dict[Position, int] = {}
        self._outlooks: dict[Position, Outlook] = {}

    def outlook(self, position: Position) -> Outlook:
        """For a position in which the seat has ended its turn, or is home as the starter."""
        if position not in self._outlooks:
            results = [self._reply(position, sample) for sample in self._samples]
            self._outlooks[position] = Outlook(*map(fmean, zip(*results, strict=True)))
        return self._outlooks[position]

    def _reply(self, position: Position, sample: Sample) -> tuple[float, float]:
        seat, home = self._seat, not position.board.ahead(self._seat)
        position = self._after_draws(position, sample.draws)
        used = [
            all_ - held - left for all_, held, left in zip(COPIES, position.hand, position.piles, strict=True)
        ]
        me, state = Player(list(position.hand), used, home), self._state.copy()
        state.board, state.phase, state.turn = position.board, "play", 1 - seat
        state.players = (sample.rival, me) if seat else (me, sample.rival)
        state.draws, state.extra, state.drawn = 0, False, None
        [expected] = Valuation(state, seat, self._networks).with_both_hands([position])
        if home:
            lost = _last_turn_chance(state, 1 - seat, sample.draws)
            return 1 - lost - expected, lost > 0
        rater = TurnRater(state, 1 - seat, self._networks, REPLY_BREADTH)
        reply = rater.options(rater.start.board, rater.start.hand)[0].position
        return 1 - rater.with_both_hands(reply) - expected, not reply.board.ahead(1 - seat)

    def _after_draws(self, position: Position, draws: Sequence[float]) -> Position:
        while position.to_draw:
            if position not in self._piles:
                chances = pile_chances(self._valuation, position)
                self._piles[position] = max(chances, key=chances.__getitem__, default=-1)
            if self._piles[position] < 0:
                return position._replace(to_draw=0)
            position = _drawn(position, self._piles[position], draws[position.to_draw])
        while sum(position.hand) > HAND_LIMIT and position.board.ahead(self._seat):
            hand = position.hand
            rests = [position._replace(hand=without(hand, card)) for card in range(len(hand)) if hand[card]]
            ratings = self._valuation.with_one_hand(rests)
            position = rests[ratings.index(max(ratings))]
        return position


def _drawn(position: Position, pile: int, pick: float) -> Position:
    for odds, after in after_drawing(position, pile).values():
        position, pick = after, pick - odds
        if pick < 0:
            break
    return position


def _last_turn_chance(state: State, seat: int, draws: Sequence[float]) -> float:
    """`extra` draws sampled flight cards here, as trying every pair of cards would take too long."""
    turn = LastTurn(state, seat)
    position = turn.start
    for at in range(0, 2 * position.hand[EXTRA_LOOP], 2):
        position = _drawn(_drawn(after_extra(position), FLIGHT, draws[-1 - at]), FLIGHT, draws[-2 - at])
    return turn.chance(position._replace(to_draw=0))
