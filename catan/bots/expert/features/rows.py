"""A state as the network sees it: a row of features for each seat."""

from struct import Struct
from typing import NamedTuple

from catan.bots.expert.features import CACHE_SIZE, packed
from catan.bots.expert.features.expansion import Room, bays, later_site_value, rooms, trail_lengths
from catan.bots.expert.features.hand import hand_features
from catan.bots.expert.features.production import Production, market_features, production_of
from catan.bots.expert.features.standing import (
    Trails,
    card_features,
    point_features,
    road_features,
    table_features,
)
from catan.engine.actions.building import roads_left
from catan.engine.actions.setup import placing_order
from catan.engine.actions.turns import roller
from catan.engine.cards import POINT, Cards, count, size
from catan.engine.scoring import points
from catan.engine.state import State

FEATURES = 147
_pack_one = Struct("f").pack
_AFTER_SETUP = packed(0, 0, 0)


class Pieces(NamedTuple):
    """What depends only on the board and the pieces on it."""

    production: Production
    room: Room
    features: bytes


_PIECES_CACHE: dict[tuple[object, ...], list[Pieces]] = {}


class Rows:
    """The network judges only positions between two turns. If a turn is under way, it counts as ended.

    A row's last feature is a rule-of-thumb score, to which the network adds its own.
    """

    def __init__(self, state: State) -> None:
        self.state, options, seats = state, state.options, len(state.hands)
        self.pieces = _pieces(state)
        needed = [options.target - points(state, seat) for seat in state.seats]
        cards = [held + fresh for held, fresh in zip(state.cards, state.fresh, strict=True)]
        armies = [played + (held & 255) for played, held in zip(state.knights, cards, strict=True)]
        closest, most_played, most_knights = sorted(needed), sorted(state.knights), sorted(armies)
        setup = state.phase == "setup"
        following = 0 if setup else roller(state) + state.rolled
        rounds_left, deck = min(options.rounds - state.round, 20), min(size(state.deck), 12)
        self._fixed, self._guesses = [], []
        for seat, pieces in enumerate(self.pieces):
            own, played, knights = needed[seat], state.knights[seat], armies[seat]
            self._fixed.append(
                pieces.features
                + pieces.production.blocked_by(state.robber)
                + point_features(own, closest[own == closest[0]], (sum(needed) - own) / (seats - 1))
                + card_features(
                    cards[seat],
                    played,
                    state.largest_army == seat,
                    most_played[-1 - (played == most_played[-1])],
                    most_knights[-1 - (knights == most_knights[-1])],
                )
                + table_features((seat - following) % seats, seats, options.catastrophes, rounds_left, deck)
                + (_picks_to_come(state, seat, pieces.production) if setup else _AFTER_SETUP)
            )
            others = played + size(cards[seat]) - count(cards[seat], POINT)
            self._guesses.append(pieces.production.guess + pieces.room.guess - 0.5 * own + 0.2 * others)

    def row(self, seat: int, hand: Cards) -> bytes:
        """The seat's row if it held this hand. No other row depends on that."""
        production, room, _ = self.pieces[seat]
        limit = self.state.options.discard_limit
        guess = self._guesses[seat] + 0.04 * min(size(hand), limit)
        return self._fixed[seat] + hand_features(hand, limit, production, room.gains) + _pack_one(guess)

    def all(self) -> bytes:
        return b"".join([self.row(seat, hand) for seat, hand in enumerate(self.state.hands)])


def production_for(state: State, seat: int) -> Production:
    cities = state.cities[seat]
    return production_of(
        state.board, state.settlements[seat], cities, state.vaccinated & cities, state.options.catastrophes
    )


def _pieces(state: State) -> list[Pieces]:
    key = (
        *(state.board, state.options.catastrophes, state.vaccinated, state.longest_road),
        *(*state.settlements, *state.cities, *state.roads, *state.dikes),
    )
    if (found := _PIECES_CACHE.get(key)) is None:
        if len(_PIECES_CACHE) >= CACHE_SIZE // 4:
            _PIECES_CACHE.clear()
        productions = [production_for(state, seat) for seat in state.seats]
        markets = market_features(tuple(productions))
        trails = [trail_lengths(state, seat) for seat in state.seats]
        found = []
        for seat, room in enumerate(rooms(state, productions)):
            rivals: Trails = tuple(map(max, zip(*trails[:seat], *trails[seat + 1 :], strict=True)))
            race = road_features(trails[seat], rivals, state.longest_road == seat, roads_left(state, seat))
            features = productions[seat].features + room.features + race + bays(state, seat) + markets[seat]
            found.append(Pieces(productions[seat], room, features))
        _PIECES_CACHE[key] = found
    return found


def _picks_to_come(state: State, seat: int, production: Production) -> bytes:
    later = placing_order(state)[state.built_corners.bit_count() :]
    site = later_site_value(state, production, later.index(seat)) if seat in later else 0.0
    return packed(later.count(seat), site, len(later) / 8)
