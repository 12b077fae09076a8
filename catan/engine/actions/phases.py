"""The handler for each kind of move in each phase, and the errors for moves made at the wrong time."""

from collections.abc import Callable

from catan.engine.actions import bank, building, development, production, robber, setup, trading, turns
from catan.engine.catastrophes import irrigation
from catan.engine.catastrophes.reclamation import build_dike
from catan.engine.catastrophes.vaccination import vaccinate
from catan.engine.moves import Move
from catan.engine.state import Events, State
from games.rules import Chance, IllegalMove

Handler = Callable[[State, int, Move, Chance, Events], None]
"""Plays one kind of move. It must check the move in full before it changes the state."""

_CARDS: dict[str, Handler] = {
    "knight": development.play_knight,
    "roadbuilding": development.play_roadbuilding,
    "plenty": development.play_plenty,
    "monopoly": development.play_monopoly,
}
_PREVENTION: dict[str, Handler] = {
    "irrigate": irrigation.irrigate,
    "afforest": irrigation.afforest,
    "vaccinate": vaccinate,
    "dike": build_dike,
}
BASE_HANDLERS: dict[str, dict[str, Handler]] = {
    "setup": {"settle": setup.place_first_settlement, "road": setup.place_first_road},
    "refuge": {"settle": turns.take_refuge},
    "roll": {"roll": production.roll, **_CARDS},
    "discard": {"discard": robber.discard},
    "robber": {"robber": robber.move_robber},
    "gold": {"take": production.take_gold},
    "build": {
        "road": building.build_road,
        "settle": building.build_settlement,
        "city": building.build_city,
        "buy": development.buy_card,
        "bank": bank.trade_with_bank,
        "offer": trading.make_offer,
        "end": turns.end_turn,
        **_CARDS,
    },
    "roadbuilding": {"road": development.place_free_road},
    "trade": {
        "accept": trading.answer_offer,
        "decline": trading.answer_offer,
        "counter": trading.answer_offer,
        "confirm": trading.confirm_trade,
        "withdraw": trading.withdraw_offer,
    },
    "over": {},
}
VARIANT_HANDLERS = {**BASE_HANDLERS, "build": BASE_HANDLERS["build"] | _PREVENTION}


def not_to_act_error(state: State, seat: int) -> IllegalMove:
    if state.phase == "over":
        return IllegalMove("The game is over.")
    if state.phase == "trade" and seat in state.seats:
        return IllegalMove("You have already answered this offer.")
    if seat == state.turn:
        return IllegalMove("Wait until the others have chosen their cards.")
    return IllegalMove("It is not your turn.")


def wrong_phase_error(state: State, move: Move) -> IllegalMove:
    if move.kind in _PREVENTION and not state.options.catastrophes:
        return IllegalMove("That move belongs to the Catastrophes variant.")
    match state.phase:
        case "setup":
            return IllegalMove("During the set-up you only place settlements and roads.")
        case "refuge":
            return IllegalMove("You have no building left, so place a free settlement first.")
        case "roll":
            return IllegalMove("Roll the dice first.")
        case "discard":
            return IllegalMove("Discard half of your cards first.")
        case "robber":
            return IllegalMove("Move the robber first.")
        case "gold":
            return IllegalMove("Choose the cards for your gold first.")
        case "roadbuilding":
            return IllegalMove("Place your free roads first.")
        case "trade":
            return IllegalMove("The offer must be settled first.")
    if move.kind in BASE_HANDLERS["trade"]:
        return IllegalMove("Nobody is offering a trade.")
    if move.kind == "roll" and state.paired:
        return IllegalMove("A paired turn has no roll.")
    if move.kind == "roll":
        return IllegalMove("You have already rolled this turn.")
    if move.kind == "robber":
        return IllegalMove("The robber moves only after a seven or a knight.")
    return IllegalMove("You have no cards to discard or to take now.")
