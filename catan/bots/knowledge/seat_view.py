"""What one seat knows, read from its observation into the engine's own types."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache

from catan.engine.board.board import HARBOUR_KINDS, NO_CHIP, TERRAINS, WATER, Board, Harbour
from catan.engine.board.geometry import CACHE_SIZE, CORNER_BY_NAME, HEX_BY_NAME, HEXES, SIDE_BY_NAME, mask_of
from catan.engine.cards import DEVELOPMENTS, ONE, RESOURCES, Cards, pack
from catan.engine.moves import Move
from catan.engine.notation.move_text import read_move
from catan.engine.options import Options
from catan.engine.recompute import recompute_derived
from catan.engine.state import State
from games.catalogue import Observation
from games.rules import Json

BOARD_CACHE_SIZE = 256
CARD_BY_NAME = dict(zip(RESOURCES, ONE, strict=True))
_read_move = lru_cache(CACHE_SIZE)(read_move)


def from_counts(counts: Mapping[str, int]) -> Cards:
    return sum([CARD_BY_NAME[name] * number for name, number in counts.items()])


class SeatView:
    def __init__(self, observation: Observation) -> None:
        self.seat = observation.seat
        self.view = observation.view
        self.events = observation.events
        self.phase: str = self.view["phase"]
        self.players: list[Json] = self.view["players"]
        self.hand = from_counts(self.view["you"]["hand"])
        self.legal: Sequence[Move] = list(map(_read_move, observation.legal))
        self.rivals = [seat for seat in range(len(self.players)) if seat != self.seat]

    @cached_property
    def state(self) -> State:
        """The pieces and this seat's own cards. The other hands and the deck are empty."""
        view, you = self.view, self.view["you"]
        state = State(len(self.players), Options(**view["options"]), _board_of(view))
        for seat, player in enumerate(self.players):
            state.settlements[seat] = _corners(*player["settlements"])
            state.cities[seat] = _corners(*player["cities"])
            state.vaccinated |= _corners(*player["vaccinated"])
            state.roads[seat] = _sides(*player["roads"])
            state.dikes[seat] = _sides(*player["dikes"])
            state.knights[seat] = player["knights"]
        state.hands[self.seat], state.deck = self.hand, 0
        state.cards[self.seat] = pack(map(you["cards"].count, DEVELOPMENTS))
        state.fresh[self.seat] = pack(map(you["fresh"].count, DEVELOPMENTS))
        state.robber = HEX_BY_NAME.get(view["robber"])
        state.longest_road, state.largest_army = view["longest_road"], view["largest_army"]
        state.turn, state.round, state.phase = view["turn"], view["round"], self.phase
        state.rolled = view["rolled"]
        recompute_derived(state)
        return state

    @cached_property
    def points(self) -> list[int]:
        """Public points, and this seat's own point cards."""
        points = [player["points"] for player in self.players]
        points[self.seat] = self.view["you"]["points"]
        return points


@lru_cache(CACHE_SIZE)
def _corners(*names: str) -> int:
    return mask_of(CORNER_BY_NAME[name] for name in names)


@lru_cache(CACHE_SIZE)
def _sides(*names: str) -> int:
    return mask_of(SIDE_BY_NAME[name] for name in names)


def _board_of(view: Json) -> Board:
    return _board(
        tuple([(name, tile["terrain"], tile["chip"]) for name, tile in view["hexes"].items()]),
        tuple([(name, harbour["kind"]) for name, harbour in view["harbours"].items()]),
        tuple([view["stock_tiles"].get(terrain, 0) for terrain in TERRAINS]),
        tuple(view["stock_chips"]),
    )


@lru_cache(BOARD_CACHE_SIZE)
def _board(
    tiles: Sequence[tuple[str, str, int | None]],
    ports: Sequence[tuple[str, str]],
    stock_tiles: Sequence[int],
    stock_chips: Sequence[int],
) -> Board:
    terrains, chips = [WATER for _ in HEXES], [NO_CHIP for _ in HEXES]
    for name, terrain, chip in tiles:
        terrains[HEX_BY_NAME[name]], chips[HEX_BY_NAME[name]] = TERRAINS.index(terrain), chip or NO_CHIP
    harbours = []
    for name, kind in ports:
        hex_name, hour = name.split(":")
        harbours.append(Harbour.at(HEX_BY_NAME[hex_name], int(hour), HARBOUR_KINDS.index(kind)))
    return Board(terrains, chips, harbours, stock_tiles, stock_chips)
