"""Development cards, and the largest army."""

from catan.engine.actions.bank import check_bank_holds
from catan.engine.actions.building import check_road_site, place_road, road_sites, roads_left
from catan.engine.actions.robber import robber_sites
from catan.engine.cards import (
    DEVELOPMENTS,
    KNIGHT,
    MONOPOLY,
    ONE,
    ONE_OF_EACH,
    PLENTY,
    RESOURCES,
    ROADBUILDING,
    as_counts,
    count,
    counts,
    holds,
    kind_of,
    one_of_each_held,
    size,
)
from catan.engine.costs import CARD_COST
from catan.engine.moves import MONOPOLIES, PLAY_KNIGHT, PLAY_ROADBUILDING, Move, card_choices
from catan.engine.state import Events, State
from games.rules import Chance, Event, IllegalMove

SMALLEST_AWARDED_ARMY = 3
FREE_ROADS = 2
PLENTY_CARDS = 2


def can_place_road(state: State, seat: int) -> bool:
    return bool(roads_left(state, seat) and road_sites(state, seat))


def card_moves(state: State, seat: int) -> list[Move]:
    """The ways to play a card, for a seat that hasn't played one this turn."""
    knights, _, roadbuildings, plenties, monopolies = counts(state.cards[seat])
    moves = [PLAY_KNIGHT] if knights and robber_sites(state) else []
    if roadbuildings and can_place_road(state, seat):
        moves.append(PLAY_ROADBUILDING)
    if plenties and state.bank:
        # Counts above two don't change the choices, and capping them keeps the cache small.
        pile = one_of_each_held(state.bank) + one_of_each_held(state.bank, PLENTY_CARDS * ONE_OF_EACH)
        moves += card_choices("plenty", pile, min(PLENTY_CARDS, size(pile)))
    if monopolies:
        moves += MONOPOLIES
    return moves


def buy_card(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    if not state.deck:
        raise IllegalMove("There are no development cards left.")
    if not holds(state.hands[seat], CARD_COST):
        raise IllegalMove("A development card costs one each of wool, grain and ore.")
    kind = chance.pick(DEVELOPMENTS, counts(state.deck))
    state.pay(seat, CARD_COST)
    state.deck -= ONE[kind]
    state.fresh[seat] += ONE[kind]
    if events is not None:
        public = {"seat": seat, "cost": as_counts(CARD_COST)}
        events.append(Event("buy", public, {"card": DEVELOPMENTS[kind]}, (seat,)))


def _check_playable(state: State, seat: int, kind: int) -> None:
    if state.card_played:
        raise IllegalMove("You can play only one development card a turn.")
    if not count(state.cards[seat], kind):
        if count(state.fresh[seat], kind):
            raise IllegalMove("A development card can't be played on the turn that it was bought.")
        raise IllegalMove("You don't have that development card.")


def _spend(state: State, seat: int, kind: int, events: Events) -> None:
    state.cards[seat] -= ONE[kind]
    state.card_played = True
    if events is not None:
        events.append(Event("play", {"seat": seat, "card": DEVELOPMENTS[kind]}))


def play_knight(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    _check_playable(state, seat, KNIGHT)
    if not robber_sites(state):
        raise IllegalMove("The robber has no other land to go to.")
    _spend(state, seat, KNIGHT, events)
    state.phase = "robber"
    state.knights[seat] += 1
    army, holder = state.knights[seat], state.largest_army
    if army >= SMALLEST_AWARDED_ARMY and (holder is None or army > state.knights[holder]):
        state.largest_army = seat
        if events is not None:
            events.append(Event("largest_army", {"seat": seat, "previous": holder, "knights": army}))


def play_roadbuilding(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    _check_playable(state, seat, ROADBUILDING)
    if not can_place_road(state, seat):
        raise IllegalMove("You have no road to place, or nowhere to place one.")
    _spend(state, seat, ROADBUILDING, events)
    state.phase = "roadbuilding"
    state.free_roads = min(FREE_ROADS, roads_left(state, seat))


def place_free_road(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    check_road_site(state, seat, move.place)
    place_road(state, seat, move.place, 0, events)
    state.free_roads -= 1
    if not (state.free_roads and can_place_road(state, seat)):
        state.free_roads = 0
        state.resume_turn()


def play_plenty(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    _check_playable(state, seat, PLENTY)
    check_bank_holds(state, move.cards)
    if size(move.cards) != min(PLENTY_CARDS, size(state.bank)):
        raise IllegalMove("Year of plenty takes two cards, unless the bank has only one.")
    _spend(state, seat, PLENTY, events)
    state.receive(seat, move.cards)
    if events is not None:
        events.append(Event("plenty", {"seat": seat, "cards": as_counts(move.cards)}))


def play_monopoly(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    _check_playable(state, seat, MONOPOLY)
    _spend(state, seat, MONOPOLY, events)
    kind = kind_of(move.cards)
    taken = [0 if other == seat else count(hand, kind) for other, hand in enumerate(state.hands)]
    for other, number in enumerate(taken):
        state.hands[other] -= number * move.cards
    state.hands[seat] += sum(taken) * move.cards
    if events is not None:
        events.append(Event("monopoly", {"seat": seat, "resource": RESOURCES[kind], "taken": taken}))
