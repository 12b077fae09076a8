"""Drawing cards, the hand limit, and passing the turn."""

from games.rules import Chance, Event, IllegalMove
from ravens.engine.actions.loki import check_held
from ravens.engine.cards import CARDS, EXTRA_LOOP, FLIGHT, FLIGHT_CARDS, LOKI, PILE_CARDS, PILE_NAMES
from ravens.engine.moves import DISCARD, DRAW, Move
from ravens.engine.state import SEATS, Events, Player, State

FIRST_HAND = 5
TURN_DRAWS = 3
EXTRA_DRAWS = 2
HAND_LIMIT = 7


def to_act(state: State) -> tuple[int, ...]:
    if state.phase == "deal":
        return tuple(seat for seat in SEATS if sum(state.players[seat].hand) < FIRST_HAND)
    return () if state.phase == "over" else (state.turn,)


def cards_to_draw(state: State, seat: int) -> int:
    if state.phase == "deal":
        return max(0, FIRST_HAND - sum(state.players[seat].hand))
    return state.draws if seat == state.turn else 0


def cards_to_discard(state: State, seat: int) -> int:
    is_asked = state.phase == "discard" and seat == state.turn
    return sum(state.players[seat].hand) - HAND_LIMIT if is_asked else 0


def can_draw(player: Player, pile: int) -> bool:
    return any(player.pile(pile)) or (pile == FLIGHT and any(player.used[card] for card in FLIGHT_CARDS))


def draw_moves(player: Player) -> list[Move]:
    return [DRAW[pile] for pile in (FLIGHT, LOKI) if can_draw(player, pile)]


def discard_moves(player: Player) -> list[Move]:
    return [DISCARD[card] for card, count in enumerate(player.hand) if count]


def end_turn(state: State, seat: int, events: Events) -> None:
    state.phase, state.draws = "draw", TURN_DRAWS
    if events is not None:
        events.append(Event("end", {"seat": seat}))
    advance_phase(state, events)


def play_extra(state: State, seat: int, events: Events) -> None:
    check_held(state.players[seat], EXTRA_LOOP)
    state.players[seat].use(EXTRA_LOOP)
    state.phase, state.draws, state.extra = "draw", EXTRA_DRAWS, True
    if events is not None:
        events.append(Event("extra", {"seat": seat, "card": CARDS[EXTRA_LOOP]}))
    advance_phase(state, events)


def draw(state: State, seat: int, pile: int, chance: Chance, events: Events) -> None:
    player, kinds = state.players[seat], PILE_CARDS[pile]
    if not can_draw(player, pile):
        raise IllegalMove("That pile is empty.")
    if not any(player.pile(pile)):
        for card in kinds:
            player.used[card] = 0
        if events is not None:
            events.append(Event("reshuffle", {"seat": seat, "count": sum(player.pile(pile))}))
    card = kinds[chance.pick(CARDS[kinds.start : kinds.stop], player.pile(pile))]
    player.hand[card] += 1
    if state.phase == "draw":
        state.draws -= 1
    if events is not None:
        events.append(Event("draw", {"seat": seat, "pile": PILE_NAMES[pile]}, {"card": CARDS[card]}, (seat,)))
    advance_phase(state, events)


def discard(state: State, seat: int, card: int, events: Events) -> None:
    check_held(state.players[seat], card)
    state.players[seat].use(card)
    if events is not None:
        events.append(Event("discard", {"seat": seat, "card": CARDS[card]}))
    advance_phase(state, events)


def advance_phase(state: State, events: Events) -> None:
    """Move past each phase in which there is nothing left to do."""
    player = state.players[state.turn]
    if state.phase == "deal" and not to_act(state):
        begin_turn(state, state.starter, events)
    if state.phase == "draw" and not (state.draws and draw_moves(player)):
        state.phase = "play" if state.extra else "discard"
        state.draws, state.extra = 0, False
    if state.phase == "discard" and sum(player.hand) <= HAND_LIMIT:
        begin_turn(state, 1 - state.turn, events)


def begin_turn(state: State, seat: int, events: Events) -> None:
    state.phase, state.turn = "play", seat
    if events is not None:
        events.append(Event("turn", {"seat": seat, "last": state.is_last_turn()}))
