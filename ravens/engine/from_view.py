"""Rebuilding a state from a seat's view, for bots."""

from games.rules import Json
from ravens.engine.board.board import Board
from ravens.engine.board.layout import GAP, Placement, layout_of
from ravens.engine.board.spaces import SIDES, Space
from ravens.engine.cards import CARDS, FLIGHT, LANDS, LOKI, PILE_CARDS, PILE_NAMES, TERRAINS, Land
from ravens.engine.state import Player, State


def state_from_view(view: Json) -> State:
    """The other hand gets the right number of flight and Loki cards, but they are placeholders."""
    you, players = view["you"], (_player(view, 0), _player(view, 1))
    return State(
        _board(view),
        players,
        view["phase"],
        view["turn"],
        view["starter"],
        view["race"],
        draws=view["players"][view["turn"]]["to_draw"] if view["phase"] == "draw" else 0,
        extra=view["extra"],
        drawn=LANDS[you["drawn"]] if you["drawn"] else None,
        removed=tuple(LANDS[name] for name in view["removed"]),
    )


def _board(view: Json) -> Board:
    row, loops = view["row"], view["loops"]
    placements = tuple(_placement(card) for card in row)
    places = tuple(Space(SIDES.index(loop["side"]), loop["column"], loop["level"]) for loop in loops)
    lands = [card and _land(card["north"], card["south"]) for card in row]
    board = Board.of(
        layout_of(placements, places), lands + [_land(loop["near"], loop["far"]) for loop in loops]
    )
    return board.moved(0, view["players"][0]["flown"]).moved(1, view["players"][1]["flown"])


def _placement(card: Json | None) -> Placement:
    if card is None:
        return GAP
    return Placement(slid=SIDES.index(card["slid"]) if card["slid"] else None, under=card["under"])


def _land(first: str, second: str) -> Land:
    return TERRAINS.index(first), TERRAINS.index(second)


def _player(view: Json, seat: int) -> Player:
    seen = view["players"][seat]
    used = seen["discards"] + seen["spent"]
    player = Player(used=[used.count(name) for name in CARDS], home=seen["home"])
    if seat == view["you"]["seat"]:
        player.hand = [view["you"]["hand"].count(name) for name in CARDS]
        return player
    for pile in (FLIGHT, LOKI):
        for _ in range(seen["hand"][PILE_NAMES[pile]]):
            unseen = player.pile(pile)
            player.hand[PILE_CARDS[pile][unseen.index(max(unseen))]] += 1
    return player
