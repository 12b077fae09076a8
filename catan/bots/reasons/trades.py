"""Reasons for making, taking and refusing trades between players."""

from catan.bots.knowledge.trade_history import TradeHistory
from catan.bots.phases.trading import Trader, deal_of
from catan.bots.reasons.hands import compare_hands, outlook, scarcer
from catan.bots.reasons.plans import PlannedDecision
from catan.bots.reasons.words import cards, points
from catan.engine.cards import Cards, holds, size
from catan.engine.moves import ANY_CARDS, Move
from games.core.reasons import drawback, phrase, sentences
from games.rules import Json, Term


def proposal(decision: PlannedDecision, move: Move) -> Json | None:
    hand = decision.seen.hand
    if ANY_CARDS in (move.cards, move.wanted) or not holds(hand, move.cards):
        return phrase(Term("Asking costs nothing, and you can refuse every answer."))
    then = _gain_over(decision, hand - move.cards + move.wanted)
    return then and sentences(phrase(Term("The trade is worth asking for.")), then)


def answer(decision: PlannedDecision, move: Move, other: Move | None) -> Json | None:
    seen = decision.seen
    deals = [option for option in seen.legal if deal_of(seen, option)]
    if not deal_of(seen, move) and not deals:
        return _no_deal(decision)
    refused = deal_of(seen, other or deals[0]) if other or not deal_of(seen, move) else None
    hand, other_hand = _hand_after(decision, move), _hand_after(decision, other) if other else None
    if other:
        hands = compare_hands(decision, hand, other_hand, _own_turn(decision))
    elif refused:
        # Without the first sentence, the outlook would read as the trade's.
        hands = sentences(phrase(Term("Keep your cards.")), outlook(decision, hand, _own_turn(decision)))
    else:
        hands = _gain_over(decision, hand)
    if refused is None:
        return hands and sentences(phrase(Term("That trade improves your hand.")), hands)
    partner, given, received = refused
    against = drawback if other else phrase
    if Trader(decision).is_leader(partner):
        key = Term(
            "That rival already has %(points)d of %(target)d points, so a trade helps the wrong player."
        )
        return against(key, points=seen.points[partner], target=seen.state.options.target)
    if size(given) > size(received):
        key = Term("That trade gives away %(given)s for %(received)s.")
        return sentences(against(key, given=cards(size(given)), received=cards(size(received))), hands)
    if deal_of(seen, move) and hand == other_hand:
        key = Term("The cards are the same, but this partner, with %(points)s, is less of a threat.")
        return phrase(key, points=points(seen.points[move.seat or 0]))
    if deal_of(seen, move):
        return hands
    if other is None and TradeHistory(seen).traded[partner]:
        return phrase(Term("You have already traded with that rival in this turn."))
    first = against(Term("The trade gains too little to be worth helping a rival."))
    spend = _own_turn(decision)
    if other_hand is not None and outlook(decision, hand, spend) == outlook(decision, other_hand, spend):
        return sentences(first, phrase(Term("It changes little about what you can buy.")))
    return sentences(first, hands)


def _gain_over(decision: PlannedDecision, hand: Cards) -> Json | None:
    """What a trade that leaves this hand makes possible, unless that is possible already."""
    held, spend = decision.seen.hand, _own_turn(decision)
    then = outlook(decision, hand, spend)
    return then if then != outlook(decision, held, spend) else scarcer(decision, hand, held)


def _no_deal(decision: PlannedDecision) -> Json:
    seen = decision.seen
    if not _own_turn(decision):
        if seen.view["offer"].get("open"):
            return phrase(Term("No deal that you could name for this open offer gains you enough."))
        return phrase(Term("You do not hold the cards that this offer asks for."))
    if any(seen.state.answers[seat] is None for seat in seen.rivals):
        return phrase(Term("Not everybody has answered yet. Wait for them, and withdraw if nobody agrees."))
    return phrase(Term("Nobody has agreed to a trade that can be made."))


def _own_turn(decision: PlannedDecision) -> bool:
    return decision.seen.state.turn == decision.seen.seat


def _hand_after(decision: PlannedDecision, move: Move) -> Cards:
    _, given, received = deal_of(decision.seen, move) or (0, 0, 0)
    return decision.seen.hand - given + received
