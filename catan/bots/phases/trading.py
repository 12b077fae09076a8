"""Offers, answers and counter-offers."""

from catan.bots.decision import Mind, Ratings
from catan.bots.knowledge.seat_view import cards_of
from catan.bots.knowledge.trade_history import Dealings
from catan.bots.planning.planner import WIN, wins
from catan.engine.cards import KINDS, ONE, Cards, count, holds, kinds_in, reaching, size
from catan.engine.moves import ACCEPT, DECLINE, WITHDRAW, Move

MOST_CARDS_LOST = 2
"""To one partner, net, within the bot's memory."""
MARGIN = 0.08
"""In points, what the bot must gain from terms that an average rival names."""
OWN_MARGIN = 0.005
"""On its own terms: just enough to prefer the partner who is behind."""
WORTH_ASKING = 0.15
"""In points, what the bot must gain before it troubles the table with an offer or a counter."""
NEAR_WIN = 2
CLEAR_LEAD = 2
REFUSED = -1.0
LIKELY = 0.5


class Trader:
    def __init__(self, mind: Mind) -> None:
        self._mind, self._table, self._hand = mind, mind.table, mind.table.hand
        self._dealings = Dealings(mind.table)

    def is_leader(self, seat: int) -> bool:
        """Close to winning, or clearly ahead of everybody in the second half of the game."""
        table = self._table
        points, target = table.points[seat], table.view["options"]["target"]
        others = max(scored for other, scored in enumerate(table.points) if other != seat)
        hidden = table.players[seat]["card_count"] // 3
        return points + hidden >= target - NEAR_WIN or (
            points >= others + CLEAR_LEAD and 2 * points >= target
        )

    def profit(self, partner: int, given: Cards, received: Cards, margin: float = MARGIN) -> float:
        """What a deal brings beyond the margin that this partner must pay; negative if it is refused."""
        mind, dealings = self._mind, self._dealings
        own_turn = self._table.view["turn"] == self._table.seat
        loss = size(given) - size(received)
        barred = self.is_leader(partner) or loss > max(0, min(1, MOST_CARDS_LOST - dealings.lost[partner]))
        if barred and not own_turn:
            return REFUSED
        before, after = mind.planner.worth(self._hand), mind.planner.worth(self._hand - given + received)
        if own_turn and wins(after) and not wins(before):
            return WIN
        margin *= mind.economy.threats[partner] * (1 + dealings.traded[partner] + max(0, loss))
        return REFUSED if barred else after - before - margin

    def offer(self) -> Move | None:
        """The offer most worth making, if any is."""
        table, mind, dealings = self._table, self._mind, self._dealings
        if not (table.view["offers_left"] and dealings.may_propose(mind.skill.offers)):
            return None
        spare = [ONE[kind] for kind in kinds_in(self._hand)]
        # After a refusal it is no use asking for the same card again, except at a better price.
        asked = {wanted for _, wanted in dealings.proposed}
        doubles = [a + b for a in spare for b in spare if a <= b and holds(self._hand, a + b)]
        best, chosen, worth = 0.0, None, mind.planner.worth
        if wins(worth(self._hand)):
            return None
        for kind in KINDS:
            wanted = ONE[kind]
            if worth(self._hand + wanted) - worth(self._hand) < WORTH_ASKING:
                continue
            holders = [s for s in table.rivals if mind.hands[s][kind] > LIKELY and not self.is_leader(s)]
            for given in doubles if wanted in asked else spare:
                if not holders or count(given, kind) or (given, wanted) in dealings.proposed:
                    continue
                partner = max(holders, key=lambda seat: self._appeal(seat, given, kind))
                profit = self.profit(partner, given, wanted, OWN_MARGIN)
                score = profit * self._appeal(partner, given, kind)
                if profit >= WORTH_ASKING * size(given) and score > best:
                    best, chosen = score, Move("offer", cards=given, wanted=wanted)
        return chosen

    def _appeal(self, seat: int, given: Cards, wanted_kind: int) -> float:
        """People part with what they have plenty of, for what they lack."""
        hand = self._mind.hands[seat]
        lack = sum([1 / (1 + hand[kind]) for kind in kinds_in(given)])
        return lack * hand[wanted_kind] / (1 + hand[wanted_kind])

    def rate_answers(self) -> Ratings:
        view = self._table.view
        if view["turn"] == self._table.seat:
            return {move: self._rate_choice(move) for move in self._table.legal}
        ratings = {DECLINE: 0.0}
        if ACCEPT in self._table.legal:
            offer = view["offer"]
            ratings[ACCEPT] = self.profit(view["turn"], cards_of(offer["get"]), cards_of(offer["give"]))
        return ratings

    def _rate_choice(self, move: Move) -> float:
        if move == WITHDRAW or move.seat is None:
            return 0.0
        offer = self._table.view["offer"]
        answer = offer["answers"][move.seat]
        if answer["answer"] == "accept":
            return self.profit(move.seat, cards_of(offer["give"]), cards_of(offer["get"]), OWN_MARGIN)
        return self.profit(move.seat, cards_of(answer["get"]), cards_of(answer["give"]))

    def counter(self) -> Move | None:
        """What the offerer wants, for one card that suits this seat better, or for one more."""
        view, mind = self._table.view, self._mind
        partner, offered, wanted = (
            view["turn"],
            cards_of(view["offer"]["give"]),
            cards_of(view["offer"]["get"]),
        )
        if not (holds(self._hand, wanted) and self._dealings.may_propose(1)) or self.is_leader(partner):
            return None
        theirs = mind.hands[partner]
        extras = [ONE[kind] for kind in KINDS if theirs[kind] - count(offered, kind) > LIKELY]
        extras = [card for card in extras if not card & reaching(wanted)]
        for prices in (extras, [offered + card for card in extras if size(offered) <= size(wanted)]):
            profit, price = max([(self.profit(partner, wanted, p), p) for p in prices], default=(0.0, 0))
            if profit >= WORTH_ASKING:
                return Move("counter", cards=wanted, wanted=price)
        return None
