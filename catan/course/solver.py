"""Finds a win within one turn that needs no luck, no hidden card and no trade with a rival."""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache

from catan.engine import RULES
from catan.engine.actions.building import open_corners
from catan.engine.actions.development import FREE_ROADS, PLENTY_CARDS
from catan.engine.board.geometry import CACHE_SIZE, CORNER_SIDES, corners_of_sides, indices_in
from catan.engine.cards import KNIGHT, PLENTY, ROADBUILDING, Cards, count, counts, size
from catan.engine.costs import CITY_COST, ROAD_COST, ROAD_PIECES, SETTLEMENT_COST
from catan.engine.moves import WITHDRAW, Move
from catan.engine.scoring import AWARD_POINTS, points, winner
from catan.engine.state import State

# The other moves end the turn, depend on luck or hidden cards, or only use up cards.
_USEFUL = frozenset(("road", "settle", "city", "dike", "bank", "knight", "roadbuilding", "plenty"))

Line = tuple[Move, ...]


class _FirstOutcome:
    """Any outcome will do for the search: land that rises is land, and a stolen card is not counted on."""

    def pick(self, names: Sequence[str], counts: Sequence[int]) -> int:
        return next(index for index, left in enumerate(counts) if left)

    def die(self) -> int:
        return 1


def has_won(state: State, seat: int) -> bool:
    return winner(state) == seat


def solve(state: State, seat: int) -> Line | None:
    """The shortest winning line. Each lot traded with the bank counts as a move."""
    if has_won(state, seat):
        return ()
    return next((line for line, reached in search(state, seat) if has_won(reached, seat)), None)


def search(state: State, seat: int) -> Iterator[tuple[Line, State]]:
    """Breadth first, each line that is tried and the state that it reaches."""
    if state.turn != seat:
        return
    seen = {_key(state)}
    waiting: deque[tuple[Line, State]] = deque([((), state)])
    while waiting:
        line, before = waiting.popleft()
        for move in useful_moves(before):
            reached = after(before, move)
            longer = (*line, move)
            yield longer, reached
            if (key := _key(reached)) not in seen:
                seen.add(key)
                if _may_win(reached):
                    waiting.append((longer, reached))


def useful_moves(state: State) -> Sequence[Move]:
    if state.phase == "trade":
        return (WITHDRAW,)
    legal = RULES.legal(state, state.turn)
    if state.phase == "robber":
        # Where the robber stands changes nothing in this turn. Robbing nobody needs no outcome.
        return (min(legal, key=lambda move: move.seat is not None),)
    return [move for move in legal if move.kind in _USEFUL]


def after(state: State, move: Move) -> State:
    """The state after a move by the seat whose turn it is, less any card that it stole."""
    reached = state.copy()
    RULES.apply(reached, state.turn, move, _FirstOutcome())
    if move.kind == "robber":
        reached.hands = state.hands.copy()
    return reached


def _key(state: State) -> Hashable:
    """All that a useful move can change. The bank's cards follow from the hand."""
    seat = state.turn
    pieces = state.roads[seat], state.dikes[seat], state.settlements[seat], state.cities[seat]
    cards = state.hands[seat], state.cards[seat]
    return pieces, cards, state.phase, state.free_roads, state.longest_road, state.board.land


def _may_win(state: State) -> bool:
    """False only if even the most hopeful count of points falls short."""
    if state.phase != "build":
        return state.phase != "over"
    seat = state.turn
    hand, rates = state.hands[seat], state.rates[seat]
    playable = 0 if state.card_played else state.cards[seat]
    gifts = PLENTY_CARDS if count(playable, PLENTY) else 0
    missing = state.options.target - points(state, seat)
    # Rates improve only through a settlement, so the first building has to be paid at the present ones.
    builds = any(_can_pay(hand, rates, gifts, cost) for cost in (SETTLEMENT_COST, CITY_COST))
    if builds:
        missing -= (size(hand) + gifts) // size(SETTLEMENT_COST)
    if count(playable, KNIGHT) and state.largest_army != seat:
        missing -= AWARD_POINTS
    if not 0 < missing <= AWARD_POINTS or state.longest_road == seat:
        return missing <= 0
    new_roads = (size(hand) + gifts) // size(ROAD_COST) if _can_pay(hand, rates, gifts, ROAD_COST) else 0
    new_roads += FREE_ROADS if count(playable, ROADBUILDING) else 0
    if not (builds or new_roads):
        return False
    longest = min(state.roads[seat].bit_count() + new_roads, ROAD_PIECES)
    return all(
        longest > state.road_lengths[rival] or (builds and _may_be_cut(state, rival))
        for rival in state.seats
        if rival != seat
    )


def _may_be_cut(state: State, seat: int) -> bool:
    roads = state.roads[seat]
    free = indices_in(corners_of_sides(roads) & open_corners(state))
    return any((CORNER_SIDES[corner] & roads).bit_count() > 1 for corner in free)


@lru_cache(4 * CACHE_SIZE)
def _can_pay(hand: Cards, rates: Cards, gifts: int, cost: Cards) -> bool:
    """Whether trades with the bank, and `gifts` cards of any kind, can make up what the hand lacks."""
    spare = [held - needed for held, needed in zip(counts(hand), counts(cost), strict=True)]
    lots = [cards // rate if cards > 0 else cards for cards, rate in zip(spare, counts(rates), strict=True)]
    return gifts + sum(lots) >= 0
