"""Rebuilding a state from a view, for bots. A search can fill in the hidden cards on a copy of it."""

from collections.abc import Sequence
from functools import lru_cache

from catan.engine.actions.trading import OFFERS_PER_TURN
from catan.engine.board.board import HARBOUR_KINDS, NO_CHIP, TERRAINS, WATER, Board, Harbour
from catan.engine.board.geometry import CACHE_SIZE, CORNER_BY_NAME, HEX_BY_NAME, HEXES, SIDE_BY_NAME, mask_of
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
    state = State(len(view["players"]), Options(**view["options"]), _board_of(view))
    state.robber = HEX_BY_NAME.get(view["robber"])
    state.deck = 0
    for seat, player in enumerate(view["players"]):
        state.settlements[seat] = _corners(*player["settlements"])
        state.cities[seat] = _corners(*player["cities"])
        state.vaccinated |= _corners(*player["vaccinated"])
        state.roads[seat] = _sides(*player["roads"])
        state.dikes[seat] = _sides(*player["dikes"])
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
    state.rolled, state.card_played = view["rolled"], view["card_played"]
    state.free_roads, state.owed = view["free_roads"], list(view["owed"])
    state.offers = OFFERS_PER_TURN - view["offers_left"]
    if offer := view["offer"]:
        state.offer = _trade_move("offer", offer)
        state.answers = tuple(answer and _trade_move(answer["answer"], answer) for answer in offer["answers"])


def _trade_move(kind: str, terms: Json) -> Move:
    unnamed = ANY_CARDS if terms.get("open") else 0
    given, wanted = from_counts(terms.get("give", {})), from_counts(terms.get("get", {}))
    return Move(kind, cards=given or unnamed, wanted=wanted or unnamed)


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
    harbour_kinds: Sequence[tuple[str, str]],
    stock_tiles: Sequence[int],
    stock_chips: Sequence[int],
) -> Board:
    terrains, chips = [WATER for _ in HEXES], [NO_CHIP for _ in HEXES]
    for name, terrain, chip in tiles:
        terrains[HEX_BY_NAME[name]], chips[HEX_BY_NAME[name]] = TERRAINS.index(terrain), chip or NO_CHIP
    harbours = []
    for name, kind in harbour_kinds:
        hex_name, hour = name.split(":")
        harbours.append(Harbour.at(HEX_BY_NAME[hex_name], int(hour), HARBOUR_KINDS.index(kind)))
    return Board(terrains, chips, harbours, stock_tiles, stock_chips)
