"""Trades between players: an offer to everybody, the answers, and the offerer's choice among them."""

from catan.engine.cards import Cards, as_counts, holds, one_of_each_held
from catan.engine.moves import ACCEPT, ANY_CARDS, CONFIRMATIONS, DECLINE, WITHDRAW, Move
from catan.engine.state import Events, State
from games.rules import Chance, Event, IllegalMove, Json

OFFERS_PER_TURN = 10


def offers_left(state: State) -> int:
    return 0 if state.paired else OFFERS_PER_TURN - state.offers


def is_open(offer: Move) -> bool:
    """Whether the offer names only one side, and asks the others to counter with the rest."""
    return ANY_CARDS in (offer.cards, offer.wanted)


def terms(move: Move) -> Json:
    if is_open(move):
        given, wanted = move.cards & ~ANY_CARDS, move.wanted & ~ANY_CARDS
        return {"give": as_counts(given), "get": as_counts(wanted), "open": True}
    return {"give": as_counts(move.cards), "get": as_counts(move.wanted)}


def _current_offer(state: State) -> Move:
    assert state.offer is not None
    return state.offer


def _deal_with(state: State, partner: int) -> tuple[Cards, Cards] | None:
    """What the offerer would give and get by confirming this seat's answer; `None` if there is no deal."""
    answer = state.answers[partner]
    if answer is None or answer == DECLINE:
        return None
    offer = _current_offer(state)
    return (offer.cards, offer.wanted) if answer == ACCEPT else (answer.wanted, answer.cards)


def trade_moves(state: State, seat: int) -> list[Move]:
    hand = state.hands[seat]
    if seat != state.turn:
        offer = _current_offer(state)
        return [ACCEPT, DECLINE] if holds(hand, offer.wanted) and not is_open(offer) else [DECLINE]
    moves = [
        CONFIRMATIONS[partner]
        for partner in state.seats
        if (deal := _deal_with(state, partner))
        and holds(hand, deal[0])
        and holds(state.hands[partner], deal[1])
    ]
    return [*moves, WITHDRAW]


def check_terms(move: Move) -> None:
    if not (move.cards and move.wanted):
        raise IllegalMove("Both sides of a trade must give at least one card.")
    if is_open(move):
        if move.kind == "counter":
            raise IllegalMove("A counter-offer must name the cards on both sides.")
        if move.cards == move.wanted:
            raise IllegalMove("An open offer must name the cards on one side.")
    elif one_of_each_held(move.cards) & one_of_each_held(move.wanted):
        raise IllegalMove("No resource may be on both sides of a trade.")


def check_acceptable(offer: Move) -> None:
    if is_open(offer):
        raise IllegalMove("An open offer can be countered or declined, but not accepted.")


def _check_holds(state: State, seat: int, cards: Cards) -> None:
    if not holds(state.hands[seat], cards):
        raise IllegalMove("You don't have those cards.")


def _close(state: State) -> None:
    state.offer, state.answers = None, ()
    state.phase = "build"


def make_offer(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    if state.paired:
        raise IllegalMove("In a paired turn you can trade only with the bank.")
    if state.offers >= OFFERS_PER_TURN:
        raise IllegalMove("You can make at most ten offers a turn.")
    check_terms(move)
    _check_holds(state, seat, move.cards)
    if not state.hands[seat]:
        raise IllegalMove("You have no cards to give.")
    state.offers += 1
    state.offer, state.answers = move, (None,) * len(state.hands)
    state.phase = "trade"
    if events is not None:
        events.append(Event("offer", {"seat": seat, **terms(move)}))


def answer_offer(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    if seat == state.turn:
        raise IllegalMove("You can't answer your own offer.")
    if move == ACCEPT:
        check_acceptable(_current_offer(state))
        _check_holds(state, seat, _current_offer(state).wanted)
    elif move != DECLINE:
        # Don't check that the offerer can pay: a refusal would reveal what is in that hand.
        check_terms(move)
        _check_holds(state, seat, move.cards)
    state.answers = (*state.answers[:seat], move, *state.answers[seat + 1 :])
    if events is not None:
        events.append(Event(move.kind, {"seat": seat, **(terms(move) if move.cards else {})}))
    if state.answers.count(DECLINE) == len(state.answers) - 1:
        _close(state)
        if events is not None:
            events.append(Event("lapse", {"seat": state.turn}))


def _check_offerer(state: State, seat: int) -> None:
    if seat != state.turn:
        raise IllegalMove("Only the player who made the offer can confirm or withdraw it.")


def confirm_trade(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    _check_offerer(state, seat)
    partner = move.seat
    if partner is None or partner not in state.seats or not (deal := _deal_with(state, partner)):
        raise IllegalMove("That player has neither accepted nor countered your offer.")
    given, received = deal
    _check_holds(state, seat, given)
    if not holds(state.hands[partner], received):
        raise IllegalMove("That player doesn't have the cards.")
    state.hands[seat] += received - given
    state.hands[partner] += given - received
    _close(state)
    if events is not None:
        public = {"seat": seat, "partner": partner, "give": as_counts(given), "get": as_counts(received)}
        events.append(Event("trade", public))


def withdraw_offer(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    _check_offerer(state, seat)
    _close(state)
    if events is not None:
        events.append(Event("withdraw", {"seat": seat}))
