"""Trades between players. A deal is worth what it does to the seat's chance, the partner's gain included."""

from math import inf, prod
from statistics import fmean

from catan.bots.expert.choice import LARGEST_GAP, merit
from catan.bots.expert.features.rows import Rows
from catan.bots.expert.search import Search
from catan.bots.expert.turn_search import building, search_turn
from catan.bots.knowledge.trade_history import TradeHistory
from catan.bots.phases.trading import LIKELY, Trader, cards_to_offer, deal_of
from catan.engine.cards import KINDS, ONE, Cards, count, kind_of, size
from catan.engine.moves import ACCEPT, DECLINE, WITHDRAW, Move
from catan.engine.state import State
from games.core.odds import log_odds, sigmoid

MOST_OFFERS = 2
OFFERS_SEARCHED = 3
# The margins are gains in the logarithm of the seat's odds, where a point is worth about 0.5.
MIN_GAIN_TO_ASK = 0.04
MARGIN = 0.025
"""For another seat's terms. It knows its own cards best, so a deal that only looks even is a bad one."""
DUEL_MARGIN = 0.1
"""At a table of two, the rival asks only for what it expects to cost the seat."""
OWN_MARGIN = 0.002
PARTNER_MARGIN, PARTNER_DOUBT = 0.05, 0.06
"""A partner is taken to accept half of the offers that gain it the first. The second is the spread."""
LEAST_EXPECTED = 0.008
"""An offer whose gain times its chance is lower would only bother the table."""
Deal = tuple[int, Cards, Cards]
"""The partner, the cards that the seat gives, and those that it gets."""


class ExpertTrader:
    def __init__(self, search: Search) -> None:
        self._search, self._seen, self._seat = search, search.seen, search.seat
        self._history, self._simple = TradeHistory(search.seen), Trader(search.decision)
        self._values: dict[Deal | None, float] = {}

    def offer(self) -> Move | None:
        seen, state = self._seen, self._search.deal()
        if not (seen.hand and seen.view["offers_left"] and self._history.may_propose(MOST_OFFERS)):
            return None
        best, chosen = LEAST_EXPECTED, None
        prospects = self._prospects()[: OFFERS_SEARCHED if self._search.effort else 2]
        without = self._value_after(state, None) if prospects else 0.0
        for _, consent, deal in prospects:
            gain = self._value_after(state, deal) - without
            if gain >= MIN_GAIN_TO_ASK and gain * consent > best:
                best, chosen = gain * consent, Move("offer", cards=deal[1], wanted=deal[2])
        return chosen

    def _prospects(self) -> list[tuple[float, float, Deal]]:
        """For each offer, the best first: its rough worth, the chance of a taker, and the likeliest deal."""
        state, deals = self._search.deal(), self._possible_offers()
        changes = [self._swapped(state, *deal) for deal in deals]
        before, *afterwards = self._search.evaluator.with_hands(Rows(state), [{}, *changes]).tolist()
        takers: dict[tuple[Cards, Cards], list[tuple[float, float, Deal]]] = {}
        for deal, chances in zip(deals, afterwards, strict=True):
            partner, given, wanted = deal
            gain, theirs = (log_odds(chances[s]) - log_odds(before[s]) for s in (self._seat, partner))
            consent = sigmoid((theirs - PARTNER_MARGIN) / PARTNER_DOUBT)
            consent *= min(1.0, self._search.decision.hands[partner][kind_of(wanted)])
            takers.setdefault((given, wanted), []).append((consent, gain, deal))
        prospects = []
        for found in takers.values():
            consent, (_, gain, deal) = 1 - prod(1 - chance for chance, _, _ in found), max(found)
            prospects.append((consent * gain, consent, deal))
        return sorted((prospect for prospect in prospects if prospect[0] > LEAST_EXPECTED / 4), reverse=True)

    def _possible_offers(self) -> list[Deal]:
        """One or two cards for one that a rival probably holds. A leader is not asked."""
        singles, doubles = cards_to_offer(self._seen.hand)
        return [
            (partner, given, ONE[kind])
            for kind in KINDS
            for partner in self._seen.rivals
            if self._search.decision.hands[partner][kind] > LIKELY and not self._simple.is_leader(partner)
            for given in singles + doubles
            if not count(given, kind)
            and (given, ONE[kind]) not in self._history.proposed
            and not self._simple.gives_too_much(partner, given, ONE[kind])
        ]

    def best_answer(self) -> Move:
        """Accept or decline; or as the offerer, confirm an answer or withdraw."""
        refusal = WITHDRAW if WITHDRAW in self._seen.legal else DECLINE
        margins = {move: self._margin_for(move) for move in self._seen.legal if move != refusal}
        gains = {move: self.value(move) - self.value(refusal) - m for move, m in margins.items() if m < inf}
        best = max(gains, key=gains.__getitem__, default=refusal)
        return best if gains.get(best, 0) > 0 else refusal

    def answer_or_counter(self) -> Move:
        answer = self.best_answer()
        return (self._counter() or answer) if answer == DECLINE else answer

    def _counter(self) -> Move | None:
        """The planning bot thinks one up, and this bot checks it."""
        view = self._seen.view
        counter = self._simple.answer_open_offer() if view["offer"].get("open") else self._simple.counter()
        if counter is None or counter == DECLINE:
            return None
        deal = view["turn"], counter.cards, counter.wanted
        return counter if self._mean_value(deal) - self._mean_value(None) > self._margin(*deal) else None

    def value(self, move: Move) -> float:
        return self._mean_value(deal_of(self._seen, move))

    def _mean_value(self, deal: Deal | None) -> float:
        if deal not in self._values:
            states = map(self._search.deal, range(2 if self._search.effort else 1))
            self._values[deal] = fmean(self._value_after(state, deal) for state in states)
        return self._values[deal]

    def _margin_for(self, move: Move) -> float:
        deal = deal_of(self._seen, move)
        assert deal
        own_terms = move.seat is not None and self._seen.state.answers[move.seat] == ACCEPT
        return OWN_MARGIN if own_terms else self._margin(*deal)

    def _margin(self, partner: int, given: Cards, received: Cards) -> float:
        if self._simple.gives_too_much(partner, given, received):
            return inf
        if partner == self._seen.view["turn"] and self._simple.is_leader(partner):
            return inf
        margin = DUEL_MARGIN if len(self._seen.rivals) == 1 else MARGIN
        return margin * (1 + self._history.traded[partner] + max(0, size(given) - size(received)))

    def _swapped(self, state: State, partner: int, given: Cards, received: Cards) -> dict[int, Cards]:
        hands = state.hands
        # A partner who is asked for a card that this deal lacks is given it.
        lacking = sum(ONE[k] * max(0, count(received, k) - count(hands[partner], k)) for k in KINDS)
        return {
            self._seat: hands[self._seat] - given + received,
            partner: hands[partner] + given + lacking - received,
        }

    def _value_after(self, state: State, deal: Deal | None) -> float:
        """The logarithm of the seat's odds once the offerer has made the most of its turn."""
        state = building(state)
        for seat, hand in self._swapped(state, *deal).items() if deal else ():
            state.hands[seat] = hand
        odds = log_odds(float(search_turn(self._search.evaluator, state)[0].chances[self._seat]))
        planner = self._search.decision.planner
        points = min(planner.value(state.hands[self._seat]), planner.value(self._seen.hand) + LARGEST_GAP)
        return merit(odds, points)
