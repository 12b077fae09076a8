"""What each roll and draw gave the seats, beside what it could have given."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from catan.engine.actions.dice_deck import pairs_left
from catan.engine.actions.production import claims_on
from catan.engine.actions.robber import discards_due
from catan.engine.board.board import CHIPS, DOTS, Board
from catan.engine.board.geometry import indices_in
from catan.engine.cards import KINDS, POINT, RESOURCES, count, size
from catan.engine.catastrophes.effects import CATASTROPHES
from catan.engine.costs import CITY_COST, ROAD_COST, SETTLEMENT_COST
from catan.engine.options import Options
from catan.engine.state import Dice, State
from games.core.coach import Luck, LuckKind
from games.rules import Event, Term

LUCK_KINDS = {
    "production": LuckKind(Term("Cards from the dice"), 1.0),
    "sevens": LuckKind(Term("Cards lost to sevens"), -1.0),
    "development": LuckKind(Term("Victory point cards drawn"), 2.0),
    "steals": LuckKind(Term("Steals of a resource not in hand"), 0.5),
    "catastrophes": LuckKind(Term("Damage by catastrophes, in cards"), -1.0),
}
_NAMES = [catastrophe.name for catastrophe in CATASTROPHES]
Damage = dict[tuple[int, int], list[int]]
"""Each seat's loss, by the face of the double and the chip that is struck."""


def luck_in(before: State, events: Sequence[Event]) -> Iterator[Luck]:
    for event in map(Event.revealed, events):
        seat = event.get("seat", 0)
        match event["type"]:
            case "roll":
                yield from _roll(before, tuple(event["dice"]))
            case "catastrophe":
                yield from _strike(before, _NAMES.index(event["catastrophe"]) + 1, sum(event["dice"]))
            case "buy":
                odds = [(count(before.deck, kind), kind == POINT) for kind in KINDS]
                yield Luck.of("development", seat, event["card"] == "point", odds)
            case "steal":
                lacks = [not count(before.hands[seat], kind) for kind in KINDS]
                odds = [(count(before.hands[event["victim"]], kind), lacks[kind]) for kind in KINDS]
                yield Luck.of("steals", seat, lacks[RESOURCES.index(event["resource"])], odds)


def _roll(state: State, dice: Dice) -> Iterator[Luck]:
    pairs, number = pairs_left(state.dice_drawn), sum(dice)
    ways, discards = Counter(map(sum, pairs)), discards_due(state)
    for seat in state.seats:
        due = {total: _cards_due(state, seat, total) for total in ways}
        yield Luck.of("production", seat, due[number], [(ways[total], due[total]) for total in ways])
        odds = [(ways[7], discards[seat]), (len(pairs) - ways[7], 0)]
        yield Luck.of("sevens", seat, discards[seat] * (number == 7), odds)
    if state.options.catastrophes:
        damage = _damage_in(state)
        for seat in state.seats:
            # A double counts as its mean damage here. The dice that pick the hex then correct that.
            means = {(face, face): _strike_luck(damage, seat, face, 7).expected for face in range(1, 7)}
            threats = [(1, means.get(pair, 0.0)) for pair in pairs]
            yield Luck.of("catastrophes", seat, means.get(dice, 0.0), threats)


def _cards_due(state: State, seat: int, number: int) -> int:
    """The robber is a player's doing, so a blocked hex counts neither as received nor as expected."""
    claims = claims_on(state, number)
    return sum(due for hex_, claimant, _, due in claims if claimant == seat and hex_ != state.robber)


def _strike(state: State, face: int, number: int) -> Iterator[Luck]:
    for seat in state.seats:
        luck = _strike_luck(_damage_in(state), seat, face, number)
        yield luck._replace(got=luck.got - luck.expected, expected=0.0)


def _strike_luck(damage: Damage, seat: int, face: int, number: int) -> Luck:
    odds = [(DOTS[chip], damage[face, chip][seat]) for chip in CHIPS]
    got = damage[face, number][seat] if number in CHIPS else 0
    return Luck.of("catastrophes", seat, got, [*odds, (36 - sum(DOTS), 0)])


def _damage_in(state: State) -> Damage:
    pieces = tuple(state.settlements), tuple(state.cities), tuple(state.roads)
    return _damage(state.options, state.board, pieces, state.vaccinated)


@lru_cache(4)
def _damage(options: Options, board: Board, pieces: tuple[tuple[int, ...], ...], vaccinated: int) -> Damage:
    state = State(len(pieces[0]), options, board)
    state.settlements, state.cities, state.roads = map(list, pieces)
    state.vaccinated = vaccinated
    worth, damage = _worth(state), {}
    for face, catastrophe in enumerate(CATASTROPHES, 1):
        for chip in CHIPS:
            after = state.copy()
            catastrophe.strike(after, board.hexes_by_chip[chip] & catastrophe.exposed(board))
            damage[face, chip] = [had - has for had, has in zip(worth, _worth(after), strict=True)]
    return damage


def _worth(state: State) -> list[int]:
    """Each seat's pieces at their price in cards, and one card for each of its dots."""
    return [
        size(ROAD_COST) * state.roads[seat].bit_count()
        + size(SETTLEMENT_COST) * state.buildings(seat).bit_count()
        + size(CITY_COST) * state.cities[seat].bit_count()
        + sum(
            map(state.board.dots_around, indices_in(state.buildings(seat)) + indices_in(state.cities[seat]))
        )
        for seat in state.seats
    ]
