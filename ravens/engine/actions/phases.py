"""Which moves each phase allows, and playing one."""

from games.rules import Chance, IllegalMove
from ravens.engine.actions import finish, flight, loki, loops, turns
from ravens.engine.cards import EXTRA_LOOP, FLIGHT_CARDS
from ravens.engine.moves import DISCARD, END, EXTRA, LOOP, Move
from ravens.engine.state import Events, State


def legal(state: State, seat: int) -> list[Move]:
    if seat not in turns.to_act(state):
        return []
    player = state.players[seat]
    if state.phase in ("deal", "draw"):
        return turns.draw_moves(player)
    if state.phase == "discard":
        return turns.discard_moves(player)
    if state.drawn:
        return loops.lay_moves(state.board, state.drawn)
    moves = [*flight.flight_moves(player.hand, state.board.ahead(seat)[0]), *loki.loki_moves(state, seat)]
    if player.hand[EXTRA_LOOP]:
        moves += [EXTRA, LOOP] if loops.can_loop(state) else [EXTRA]
    return [*moves, END]


def apply(state: State, seat: int, move: Move, chance: Chance, events: Events = None) -> None:
    _check_timing(state, seat, move)
    match move.action:
        case "draw":
            turns.draw(state, seat, move.pile, chance, events)
        case "discard":
            turns.discard(state, seat, move.card, events)
        case "end" if state.is_last_turn():
            finish.end_last_turn(state, seat, events)
        case "end":
            turns.end_turn(state, seat, events)
        case "extra":
            turns.play_extra(state, seat, events)
        case "loop":
            loops.draw_loop(state, seat, chance, events)
        case "lay":
            loops.lay(state, seat, move, events)
        case "fly":
            flight.fly(state, seat, move, events)
            finish.check_arrivals(state, chance, events)
        case _:
            loki.play_loki(state, seat, move, events)
            finish.check_arrivals(state, chance, events)


def default_move(state: State, seat: int) -> Move:
    """End the turn, draw flight cards, discard the commonest one, or lay a loop off the seat's own path."""
    hand = state.players[seat].hand
    if state.phase == "play":
        return END
    if state.phase == "discard" and any(hand[card] for card in FLIGHT_CARDS):
        return DISCARD[max(FLIGHT_CARDS, key=hand.__getitem__)]
    return min(
        legal(state, seat), key=lambda move: len(loki.board_after(state.board, seat, move).ahead(seat))
    )


def _check_timing(state: State, seat: int, move: Move) -> None:
    phase, action = state.phase, move.action
    if phase == "over":
        raise IllegalMove("The game is over.")
    if seat not in turns.to_act(state):
        raise IllegalMove("It is not your turn.")
    if phase in ("deal", "draw") and action != "draw":
        raise IllegalMove("You must draw your cards first.")
    if phase == "discard" and action != "discard":
        raise IllegalMove("You must discard down to seven cards first.")
    if phase == "loop" and action != "lay":
        raise IllegalMove("You must lay the loop card first.")
    if phase == "play" and action == "draw":
        raise IllegalMove("You draw cards after ending your turn.")
    if phase == "play" and action == "discard":
        raise IllegalMove("You discard only at the end of your turn, when you hold more than seven cards.")
    if phase == "play" and action == "lay":
        raise IllegalMove("You have no land card to lay: play a loop first.")
