"""Dealing the cards that a seat cannot see, in a way that fits all that it has seen."""

from collections.abc import Sequence
from random import Random

from catan.bots.knowledge.card_counting import HandEstimate
from catan.bots.knowledge.seat_view import SeatView
from catan.engine.cards import DEVELOPMENTS, KINDS, KNIGHT, ONE, POINT, Cards, count, counts, pack, size
from catan.engine.moves import ACCEPT, ANY_CARDS
from catan.engine.state import State

KEPT_ODDS = (0.55, 1.0, 0.7, 0.7, 0.75)
"""For each development card, the chance that its holder lets a turn pass without playing it."""
MOST_IDLE_TURNS = 4
"""Some people keep their knights for long, so further turns are no further evidence."""
_PROGRESS = range(POINT + 1, len(DEVELOPMENTS))


class Dealer:
    def __init__(self, seen: SeatView, estimates: Sequence[HandEstimate]) -> None:
        self._seen, self._estimates = seen, estimates
        self._idle_turns: list[list[int]] = [[] for _ in seen.players]
        """For each card that a seat holds: in how many of its turns since it has played none."""
        self._played = [0 for _ in DEVELOPMENTS]
        from_bank = [
            move.wanted or move.cards for move in seen.legal if move.kind in ("bank", "plenty", "take")
        ]
        self._least_in_bank = [max([count(cards, kind) for cards in from_bank], default=0) for kind in KINDS]
        """Every legal move must be legal in every deal."""
        turn = None
        for event in seen.events:
            if event["type"] == "turn":
                if turn is not None:
                    self._idle_turns[turn] = [turns + 1 for turns in self._idle_turns[turn]]
                turn = event["seat"]
            elif event["type"] == "buy":
                self._idle_turns[event["seat"]].append(-1)
            elif event["type"] == "play":
                self._played[DEVELOPMENTS.index(event["card"])] += 1
                held = self._idle_turns[event["seat"]]
                if playable := [turns for turns in held if turns >= 0]:
                    held.remove(min(playable))
                held[:] = [turns - (turns >= 0) for turns in held]

    def deal(self, random: Random) -> State:
        state = self._seen.state.copy()
        state.rolled |= state.phase == "roadbuilding"  # A plan cannot go on across a roll.
        shown = {seat: _shown_by_trade(state, seat) for seat in self._seen.rivals}
        for seat, cards in shown.items():
            state.receive(seat, cards)
        for seat in self._seen.rivals:
            self._deal_resources(state, seat, random)
        state.bank = pack(map(max, counts(state.bank), self._least_in_bank))
        state.deck = self._unseen_cards(random)
        for seat in random.sample(self._seen.rivals, len(self._seen.rivals)):
            self._deal_developments(state, seat, random)
        return state

    def _deal_resources(self, state: State, seat: int, random: Random) -> None:
        """The cards that are certain come first, and the rest by their odds."""
        for _ in range(self._seen.players[seat]["hand_size"] - size(state.hands[seat])):
            held, left = counts(state.hands[seat]), counts(state.bank)
            odds = [max(1e-6, self._estimates[seat][kind] - held[kind]) * (left[kind] > 0) for kind in KINDS]
            kind = odds.index(max(odds)) if max(odds) > 0.999 else random.choices(KINDS, odds)[0]
            state.receive(seat, ONE[kind])

    def _unseen_cards(self, random: Random) -> Cards:
        seen, state = self._seen, self._seen.state
        own = counts(state.cards[seen.seat] + state.fresh[seen.seat])
        played = [sum(state.knights), *self._played[KNIGHT + 1 :]]
        left = [max(0, n - own[k] - played[k]) for k, n in enumerate(counts(state.options.supplies.deck))]
        hidden = seen.view["deck_size"] + sum(seen.players[seat]["card_count"] for seat in seen.rivals)
        # Some cards were played before the events that the seat remembers, or a given position has others.
        while sum(left) > hidden:
            odds = [number * (1 if kind in _PROGRESS else 1e-6) for kind, number in enumerate(left)]
            left[random.choices(KINDS, odds)[0]] -= 1
        left[KNIGHT] += hidden - sum(left)
        return pack(left)

    def _deal_developments(self, state: State, seat: int, random: Random) -> None:
        """A card that has long gone unplayed is likely a point, unless that would have won already."""
        held = self._seen.players[seat]["card_count"]
        room = state.options.target - 1 - self._seen.points[seat]
        for turns in [*reversed(self._idle_turns[seat]), *[MOST_IDLE_TURNS] * held][:held]:
            idle = max(0, min(turns, MOST_IDLE_TURNS))
            odds = [number * kept**idle for number, kept in zip(counts(state.deck), KEPT_ODDS, strict=True)]
            if count(state.cards[seat] + state.fresh[seat], POINT) >= room:
                odds[POINT] *= 1e-9
            card = ONE[random.choices(KINDS, odds)[0]]
            state.deck -= card
            (state.fresh if turns < 0 and seat == state.turn else state.cards)[seat] += card


def _shown_by_trade(state: State, seat: int) -> Cards:
    """The cards that a seat must hold, because it has offered them."""
    if state.offer is None:
        return 0
    if seat == state.turn:
        return state.offer.cards & ~ANY_CARDS
    answer = state.answers[seat]
    return state.offer.wanted if answer == ACCEPT else answer.cards if answer else 0
