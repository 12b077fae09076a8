"""Flying with a matching card, or with a pair."""

from collections.abc import Sequence

from games.rules import Event, IllegalMove
from ravens.engine.board.runs import first_run_length
from ravens.engine.cards import CARD_TERMS, CARDS, FLIGHT_CARDS
from ravens.engine.moves import FLY, FLY_PAIR, Move
from ravens.engine.state import Events, State


def flight_moves(hand: Sequence[int], next_terrain: int) -> list[Move]:
    if hand[next_terrain]:
        return [FLY[next_terrain]]
    return [FLY_PAIR[card] for card in FLIGHT_CARDS if hand[card] >= 2]


def fly(state: State, seat: int, move: Move, events: Events) -> None:
    player, board = state.players[seat], state.board
    ahead = board.ahead(seat)
    _check(player.hand, ahead[0], move)
    player.use(move.card, move.copies)
    state.board = board.moved(seat, first_run_length(ahead))
    if events is not None:
        via = list(board.path_names(seat)[board.flown[seat] : state.board.flown[seat]])
        played = {"seat": seat, "cards": [CARDS[move.card]] * move.copies, "terrain": CARDS[ahead[0]]}
        events.append(Event("fly", {**played, "from": board.raven_name(seat), "to": via[-1], "via": via}))


def _check(hand: Sequence[int], next_terrain: int, move: Move) -> None:
    needed, offered = CARD_TERMS[next_terrain], CARD_TERMS[move.card]
    if move.copies == 1 and move.card != next_terrain:
        raise IllegalMove("The next space is %(needed)s, not %(card)s.", needed=needed, card=offered)
    if move.copies == 2 and hand[next_terrain]:
        raise IllegalMove("You hold a card that matches the next space, so you can't fly with a pair.")
    if not hand[move.card]:
        raise IllegalMove("You don't hold this card: %(card)s.", card=offered)
    if hand[move.card] < move.copies:
        raise IllegalMove("A pair is two cards of the same terrain.")
