"""What a player's standing orders do in a position."""

from collections.abc import Collection

from catan.engine.actions.legal import MOVES_BY_PHASE
from catan.engine.cards import holds
from catan.engine.moves import DECLINE, END, ROLL, Move
from catan.engine.state import State
from games.rules import OrderedMove

DECLINE_UNAFFORDABLE = "decline_unaffordable"
DECLINE_FROM = "decline_from"
ROLL_FOR_ME = "roll"
END_PAIRED_TURN = "end_paired_turn"


def ordered_move(state: State, seat: int, orders: Collection[str]) -> OrderedMove[Move] | None:
    if state.phase == "trade" and seat != state.turn and state.offer:
        hand = state.hands[seat]
        cannot_pay = not (hand and holds(hand, state.offer.wanted))
        if f"{DECLINE_FROM}:{state.turn}" in orders or (cannot_pay and DECLINE_UNAFFORDABLE in orders):
            return OrderedMove(DECLINE, revealing=True)
    elif state.phase == "roll" and ROLL_FOR_ME in orders and len(MOVES_BY_PHASE["roll"](state, seat)) == 1:
        # Everybody knows how many development cards a seat has, but not that they are only points.
        return OrderedMove(ROLL, revealing=bool(state.cards[seat]) and not state.card_played)
    elif state.paired and END_PAIRED_TURN in orders and MOVES_BY_PHASE[state.phase](state, seat) == [END]:
        return OrderedMove(END, revealing=bool(state.hands[seat] or state.cards[seat]))
    return None
