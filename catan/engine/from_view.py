"""A state for a bot to search: what a seat sees, filled in with a guess at what it doesn't."""

from collections.abc import Sequence

from catan.engine.actions.trading import OFFERS_PER_TURN
from catan.engine.cards import DEVELOPMENTS, FULL_BANK, RESOURCES, Cards, pack
from catan.engine.notation.position_progress import PROGRESS_KEYS
from catan.engine.notation.position_reading import read_position
from catan.engine.state import State
from games.rules import Json

_SHARED_KEYS = (
    "options",
    "robber",
    "stock_tiles",
    "stock_chips",
    *(key for key in PROGRESS_KEYS if key != "offers"),
)
_PIECE_KEYS = ("settlements", "cities", "vaccinated", "roads", "dikes", "knights")


def visible_state(view: Json) -> State:
    """The state that a view shows, with nothing in the deck or in any hand but the viewer's own."""
    position = {key: view[key] for key in _SHARED_KEYS}
    position["hexes"] = {
        name: f"{tile['terrain']} {tile['chip'] or ''}" for name, tile in view["hexes"].items()
    }
    position["harbours"] = {name: harbour["kind"] for name, harbour in view["harbours"].items()}
    position["players"] = [{key: player[key] for key in _PIECE_KEYS} for player in view["players"]]
    position["offers"] = OFFERS_PER_TURN - view["offers_left"]
    position["deck"] = {}
    discarding = view["phase"] == "discard"
    # With their hands still unknown, the others could not discard, and the reader would say so.
    state = read_position({**position, "phase": "build"} if discarding else position)
    if discarding:
        state.phase, state.owed = "discard", list(view["owed"])
    if you := view["you"]:
        state.receive(you["seat"], pack(you["hand"].get(name, 0) for name in RESOURCES))
        state.cards[you["seat"]] = pack(map(you["cards"].count, DEVELOPMENTS))
        state.fresh[you["seat"]] = pack(map(you["fresh"].count, DEVELOPMENTS))
    return state


def with_secrets(visible: State, hands: Sequence[Cards], cards: Sequence[Cards], deck: Cards) -> State:
    """A copy with these hands and playable cards for every seat. Quick, and so unchecked."""
    state = visible.copy()
    state.hands, state.cards, state.deck = list(hands), list(cards), deck
    state.bank = FULL_BANK - sum(hands)
    return state
