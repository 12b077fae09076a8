"""Sevens: discarding, the robber and stealing."""

from catan.engine.board.geometry import HEX_CORNERS, HEX_NAMES, hexes_at_corners
from catan.engine.cards import ONE, RESOURCES, as_counts, counts, holds, size
from catan.engine.moves import Move, robberies
from catan.engine.scoring import public_points
from catan.engine.state import Events, State
from games.rules import Chance, Event, IllegalMove

MOST_PROTECTED_POINTS = 2


def discards_due(state: State) -> list[int]:
    limit = state.options.discard_limit
    return [held // 2 if held > limit else 0 for held in map(size, state.hands)]


def robber_sites(state: State) -> int:
    """The land that the robber could go to if it were not friendly."""
    land = state.board.land
    return land if state.robber is None else land & ~(1 << state.robber)


def is_protected(state: State, seat: int) -> bool:
    return state.options.friendly_robber and public_points(state, seat) <= MOST_PROTECTED_POINTS


def _open_sites(state: State, seat: int) -> int:
    sites = robber_sites(state)
    if not state.options.friendly_robber:
        return sites
    protected = sum(
        state.buildings(other) for other in state.seats if other != seat and is_protected(state, other)
    )
    return sites & ~hexes_at_corners(protected) or sites


def robber_moves(state: State, seat: int) -> list[Move]:
    sites = victimless = _open_sites(state, seat)
    moves: list[Move] = []
    for victim, hand in enumerate(state.hands):
        if hand and victim != seat:
            hexes = hexes_at_corners(state.buildings(victim)) & sites
            victimless &= ~hexes
            moves += robberies(hexes, victim)
    moves += robberies(victimless, None)
    return moves


def roll_seven(state: State, events: Events) -> None:
    state.owed = discards_due(state)
    if events is not None:
        events.append(Event("seven", {"owed": state.owed.copy()}))
    _await_discards(state)


def _await_discards(state: State) -> None:
    state.phase = "discard" if any(state.owed) else "robber" if robber_sites(state) else "build"


def discard(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    if size(move.cards) != state.owed[seat]:
        raise IllegalMove("You must discard exactly %(count)d cards.", count=state.owed[seat])
    if not holds(state.hands[seat], move.cards):
        raise IllegalMove("You don't have those cards.")
    state.pay(seat, move.cards)
    state.owed[seat] = 0
    if events is not None:
        events.append(Event("discard", {"seat": seat, "cards": as_counts(move.cards)}))
    _await_discards(state)


def move_robber(state: State, seat: int, move: Move, chance: Chance, events: Events) -> None:
    hex_, victim, previous = move.place, move.seat, state.robber
    if hex_ == previous:
        raise IllegalMove("The robber must move to another hex.")
    if not state.board.land >> hex_ & 1:
        raise IllegalMove("The robber must stand on land.")
    if not _open_sites(state, seat) >> hex_ & 1:
        raise IllegalMove("The friendly robber keeps away from players with two points or fewer.")
    if victim is None:
        if any(_can_rob(state, seat, other, hex_) for other in state.seats):
            raise IllegalMove("You must choose a player to steal from.")
    elif victim not in state.seats or not _can_rob(state, seat, victim, hex_):
        raise IllegalMove("You can only steal from an opponent who has cards and a building on that hex.")
    state.robber = hex_
    state.resume_turn()
    if events is not None:
        origin = None if previous is None else HEX_NAMES[previous]
        events.append(Event("robber", {"seat": seat, "hex": HEX_NAMES[hex_], "from": origin}))
    if victim is not None:
        _steal(state, seat, victim, chance, events)


def _can_rob(state: State, seat: int, victim: int, hex_: int) -> bool:
    return bool(victim != seat and state.hands[victim] and state.buildings(victim) & HEX_CORNERS[hex_])


def _steal(state: State, seat: int, victim: int, chance: Chance, events: Events) -> None:
    kind = chance.pick(RESOURCES, counts(state.hands[victim]))
    state.hands[victim] -= ONE[kind]
    state.hands[seat] += ONE[kind]
    if events is not None:
        secret = {"resource": RESOURCES[kind]}
        events.append(Event("steal", {"seat": seat, "victim": victim}, secret, (seat, victim)))
