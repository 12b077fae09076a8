"""Making offers and counter-offers, and answering them."""

from collections.abc import Iterator
from math import ceil, prod

from catan.bots.decision import Decision, MoveScores
from catan.bots.knowledge.seat_view import SeatView
from catan.bots.knowledge.trade_history import TradeHistory
from catan.bots.planning.planner import WIN, is_win
from catan.engine.cards import (
    KINDS,
    ONE,
    Cards,
    count,
    from_counts,
    holds,
    kinds_in,
    one_of_each_held,
    pack,
    selections,
    size,
)
from catan.engine.moves import ACCEPT, DECLINE, Move

MOST_CARDS_LOST = 2
"""The most cards, net, that the bot gives away to one partner within the events that it remembers."""
MARGIN = 0.08
"""The points that the bot must gain to accept the terms of an average rival."""
DUEL_MARGIN = 0.2
"""Added to every margin at a table of two, where whatever the partner gains is lost to the bot."""
OWN_MARGIN = 0.005
"""The margin on the bot's own terms. It is just large enough to prefer the partner who is behind."""
MIN_GAIN_TO_ASK = 0.15
"""The points that the bot must gain before it makes an offer or a counter."""
MOST_CARDS_GIVEN = 3
"""The most cards that the bot gives in its answer to an open offer."""
NEAR_WIN = 2
CLEAR_LEAD = 2
REFUSED = -1.0
LIKELY = 0.5
UNLIKELY = 0.15
Deal = tuple[Cards, Cards]
"""The cards that the bot gives, and those that it gets."""


class Trader:
    def __init__(self, decision: Decision) -> None:
        self._decision, self._seen, self._hand = decision, decision.seen, decision.seen.hand
        self._history = TradeHistory(decision.seen)

    def is_leader(self, seat: int) -> bool:
        """Whether a seat is close to winning, or is clearly ahead and has at least half the target."""
        seen = self._seen
        points, target = seen.points[seat], seen.view["options"]["target"]
        others = max(scored for other, scored in enumerate(seen.points) if other != seat)
        hidden = seen.players[seat]["card_count"] // 3
        return points + hidden >= target - NEAR_WIN or (
            points >= others + CLEAR_LEAD and 2 * points >= target
        )

    def gives_too_much(self, partner: int, given: Cards, received: Cards) -> bool:
        return size(given) - size(received) > max(0, min(1, MOST_CARDS_LOST - self._history.lost[partner]))

    def profit(self, partner: int, given: Cards, received: Cards, margin: float = MARGIN) -> float:
        """A deal's gain, less the margin required of this partner. A negative result means refusing it."""
        decision, history = self._decision, self._history
        own_turn = self._seen.view["turn"] == self._seen.seat
        loss = size(given) - size(received)
        barred = self.is_leader(partner) or self.gives_too_much(partner, given, received)
        if barred and not own_turn:
            return REFUSED
        before, after = (
            decision.planner.value(self._hand),
            decision.planner.value(self._hand - given + received),
        )
        if own_turn and is_win(after) and not is_win(before):
            return WIN
        if len(self._seen.rivals) == 1:
            margin += DUEL_MARGIN
        margin *= decision.economy.threats[partner] * (1 + history.traded[partner] + max(0, loss))
        return REFUSED if barred else after - before - margin

    def offer(self) -> Move | None:
        """The offer most worth making, if any is."""
        seen, decision, history = self._seen, self._decision, self._history
        if not (seen.view["offers_left"] and history.may_propose(decision.skill.offers)):
            return None
        spare, doubles = cards_to_offer(self._hand)
        # After a refusal it is no use asking for the same card again, except at a better price.
        asked = {wanted for _, wanted in history.proposed}
        best, chosen, value = 0.0, None, decision.planner.value
        if is_win(value(self._hand)):
            return None
        for kind in KINDS:
            wanted = ONE[kind]
            if value(self._hand + wanted) - value(self._hand) < MIN_GAIN_TO_ASK:
                continue
            holders = [s for s in seen.rivals if decision.hands[s][kind] > LIKELY and not self.is_leader(s)]
            for given in doubles if wanted in asked else spare:
                if not holders or count(given, kind) or (given, wanted) in history.proposed:
                    continue
                partner = max(holders, key=lambda seat: self._appeal(seat, given, kind))
                profit = self.profit(partner, given, wanted, OWN_MARGIN)
                score = profit * self._appeal(partner, given, kind)
                if profit >= MIN_GAIN_TO_ASK * size(given) and score > best:
                    best, chosen = score, Move("offer", cards=given, wanted=wanted)
        return chosen

    def _appeal(self, seat: int, given: Cards, wanted_kind: int) -> float:
        """How attractive an offer is to a seat. Players give what they have plenty of for what they lack."""
        hand = self._decision.hands[seat]
        lack = sum([1 / (1 + hand[kind]) for kind in kinds_in(given)])
        return lack * hand[wanted_kind] / (1 + hand[wanted_kind])

    def score_answers(self) -> MoveScores:
        view = self._seen.view
        if view["turn"] == self._seen.seat:
            return {move: self._score_choice(move) for move in self._seen.legal}
        scores = {DECLINE: 0.0}
        if ACCEPT in self._seen.legal:
            scores[ACCEPT] = self._score_choice(ACCEPT)
        return scores

    def _score_choice(self, move: Move) -> float:
        if not (deal := deal_of(self._seen, move)):
            return 0.0
        answers = self._seen.view["offer"]["answers"]
        is_on_own_terms = move.seat is not None and answers[move.seat]["answer"] == "accept"
        return self.profit(*deal, OWN_MARGIN if is_on_own_terms else MARGIN)

    def counter(self) -> Move | None:
        """Offer what the offerer wants, in return for a card that suits this seat better, or one more."""
        view, decision = self._seen.view, self._decision
        partner, offered, wanted = (
            view["turn"],
            from_counts(view["offer"]["give"]),
            from_counts(view["offer"]["get"]),
        )
        if not (holds(self._hand, wanted) and self._history.may_propose(1)) or self.is_leader(partner):
            return None
        theirs = decision.hands[partner]
        extras = [ONE[kind] for kind in KINDS if theirs[kind] - count(offered, kind) > LIKELY]
        extras = [card for card in extras if not card & one_of_each_held(wanted)]
        for prices in (extras, [offered + card for card in extras if size(offered) <= size(wanted)]):
            profit, price = max([(self.profit(partner, wanted, p), p) for p in prices], default=(0.0, 0))
            if profit >= MIN_GAIN_TO_ASK:
                return Move("counter", cards=wanted, wanted=price)
        return None

    def answer_open_offer(self) -> Move:
        """Counter with the most even deal that the bot would accept if it were offered, or else decline."""
        view = self._seen.view
        partner, offer = view["turn"], view["offer"]
        offered, wanted = from_counts(offer["give"]), from_counts(offer["get"])
        for deals in self._deals_for(offered) if offered else self._prices_of(wanted, partner):
            scores = {
                (given, price): profit * (1.0 if offered else self._chance_of_holding(partner, price))
                for given, price in deals
                if (given, price) not in self._history.proposed
                and (profit := self.profit(partner, given, price)) > 0
            }
            if scores:
                given, price = max(scores, key=scores.__getitem__)
                return Move("counter", cards=given, wanted=price)
        return DECLINE

    def _deals_for(self, offered: Cards) -> Iterator[list[Deal]]:
        """What the bot could give for these cards: first as many cards, then fewer."""
        spare = pack([0 if count(offered, kind) else count(self._hand, kind) for kind in KINDS])
        for number in range(min(size(offered), size(spare), MOST_CARDS_GIVEN), 0, -1):
            yield [(given, offered) for given in selections(spare, number)]

    def _prices_of(self, wanted: Cards, partner: int) -> Iterator[list[Deal]]:
        """What the bot could ask for these cards: first as many cards, then one more."""
        if size(wanted) > MOST_CARDS_GIVEN or not holds(self._hand, wanted):
            return
        theirs = self._decision.hands[partner]
        possible = pack([0 if count(wanted, kind) else ceil(theirs[kind] - UNLIKELY) for kind in KINDS])
        most = min(size(possible), self._seen.players[partner]["hand_size"])
        for number in (size(wanted), size(wanted) + 1):
            if number <= most:
                yield [(wanted, price) for price in selections(possible, number)]

    def _chance_of_holding(self, seat: int, cards: Cards) -> float:
        theirs = self._decision.hands[seat]
        return prod([min(1.0, theirs[kind] - count(cards, kind) + 1) for kind in kinds_in(cards)])


def cards_to_offer(hand: Cards) -> tuple[list[Cards], list[Cards]]:
    """Each single card of a hand, and each two."""
    singles = [ONE[kind] for kind in kinds_in(hand)]
    return singles, [a + b for a in singles for b in singles if a <= b and holds(hand, a + b)]


def deal_of(seen: SeatView, move: Move) -> tuple[int, Cards, Cards] | None:
    """The partner, the cards given and the cards received, for a move that agrees to a trade."""
    offer = seen.view["offer"]
    if move == ACCEPT:
        return seen.view["turn"], from_counts(offer["get"]), from_counts(offer["give"])
    if move.kind != "confirm" or move.seat is None:
        return None
    answer = offer["answers"][move.seat]
    if answer["answer"] == "accept":
        return move.seat, from_counts(offer["give"]), from_counts(offer["get"])
    return move.seat, from_counts(answer["get"]), from_counts(answer["give"])
