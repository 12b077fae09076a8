"""Rebuilding a state from a view, for bots. A search can fill in the hidden cards on a copy of it."""

from collections.abc import Sequence
from functools import lru_cache

from catan.engine.actions.trading import OFFERS_PER_TURN
from catan.engine.board.board import HARBOUR_KINDS, NO_CHIP, TERRAINS, Board, Harbour, empty_tiles
from catan.engine.board.geometry import CACHE_SIZE, Grid, mask_of
from catan.engine.cards import DEVELOPMENTS, from_counts, pack
from catan.engine.moves import ANY_CARDS, Move
from catan.engine.options import Options
from catan.engine.recompute import recompute_derived
from catan.engine.state import State
from games.rules import Json

BOARD_CACHE_SIZE = 256


def state_from_view(view: Json) -> State:
    """Everything that the view shows. The deck and the other seats' cards are empty.

    The bank holds every resource card that the viewer doesn't, so hidden hands can be dealt from it with
    `State.receive`. Views come from the engine, so this skips the checks that `read_position` makes.
    """
    options = Options(**view["options"])
    grid = options.supplies.grid
    state = State(len(view["players"]), options, _board_of(grid, view))
    state.robber = grid.hex_by_name.get(view["robber"])
    state.deck = 0
    for seat, player in enumerate(view["players"]):
        state.settlements[seat] = _corners(grid, *player["settlements"])
        state.cities[seat] = _corners(grid, *player["cities"])
        state.vaccinated |= _corners(grid, *player["vaccinated"])
        state.roads[seat] = _sides(grid, *player["roads"])
        state.dikes[seat] = _sides(grid, *player["dikes"])
        state.knights[seat] = player["knights"]
    if you := view["you"]:
        state.receive(you["seat"], from_counts(you["hand"]))
        state.cards[you["seat"]] = pack(map(you["cards"].count, DEVELOPMENTS))
        state.fresh[you["seat"]] = pack(map(you["fresh"].count, DEVELOPMENTS))
    _read_progress(state, view)
    recompute_derived(state)
    return state


def _read_progress(state: State, view: Json) -> None:
    state.longest_road, state.largest_army = view["longest_road"], view["largest_army"]
    state.turn, state.round, state.phase = view["turn"], view["round"], view["phase"]
    state.dice = view["dice"] and tuple(view["dice"])
    state.paired, state.dice_drawn = view["paired"], tuple(map(tuple, view["dice_drawn"]))
    state.rolled, state.card_played = view["rolled"], view["card_played"]
    state.free_roads, state.owed = view["free_roads"], list(view["owed"])
    state.offers = 0 if state.paired else OFFERS_PER_TURN - view["offers_left"]
    if offer := view["offer"]:
        state.offer = _trade_move("offer", offer)
        state.answers = tuple(answer and _trade_move(answer["answer"], answer) for answer in offer["answers"])


def _trade_move(kind: str, terms: Json) -> Move:
    unnamed = ANY_CARDS if terms.get("open") else 0
    given, wanted = from_counts(terms.get("give", {})), from_counts(terms.get("get", {}))
    return Move(kind, cards=given or unnamed, wanted=wanted or unnamed)


@lru_cache(CACHE_SIZE)
def _corners(grid: Grid, *names: str) -> int:
    return mask_of(grid.corner_by_name[name] for name in names)


@lru_cache(CACHE_SIZE)
def _sides(grid: Grid, *names: str) -> int:
    return mask_of(grid.side_by_name[name] for name in names)


def _board_of(grid: Grid, view: Json) -> Board:
    return _board(
        grid,
        tuple([(name, tile["terrain"], tile["chip"]) for name, tile in view["hexes"].items()]),
        tuple([(name, harbour["kind"]) for name, harbour in view["harbours"].items()]),
        tuple([view["stock_tiles"].get(terrain, 0) for terrain in TERRAINS]),
        tuple(view["stock_chips"]),
    )


@lru_cache(BOARD_CACHE_SIZE)
def _board(
    grid: Grid,
    tiles: Sequence[tuple[str, str, int | None]],
    harbour_kinds: Sequence[tuple[str, str]],
    stock_tiles: Sequence[int],
    stock_chips: Sequence[int],
) -> Board:
    terrains, chips = empty_tiles(grid)
    for name, terrain, chip in tiles:
        hex_ = grid.hex_by_name[name]
        terrains[hex_], chips[hex_] = TERRAINS.index(terrain), chip or NO_CHIP
    harbours = []
    for name, kind in harbour_kinds:
        hex_name, hour = name.split(":")
        harbours.append(Harbour.at(grid.hex_by_name[hex_name], int(hour), HARBOUR_KINDS.index(kind)))
    return Board(grid, terrains, chips, harbours, stock_tiles, stock_chips)
