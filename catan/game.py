"""Catan's entry in the catalogue of games: its rules, bots, presets, ladders and options."""

from catan.bots import ANALYST, BOTS
from catan.engine import RULES
from catan.engine.actions.standing_orders import DECLINE_FROM, DECLINE_UNAFFORDABLE, ROLL_FOR_ME
from catan.engine.options import ROUNDS, TARGETS
from games.catalogue import Game, Ladder, Option, Order, Preset
from games.rules import Term

CLASSIC = RULES.check_options({})
CATASTROPHES = RULES.check_options({"catastrophes": True})
RANKED_SEATS = range(3, 5)

GAME = Game(
    name="catan",
    title=Term("Catan"),
    summary=Term("Settle an island, trade with your rivals and, if you dare, weather its catastrophes."),
    rules=RULES,
    bots=BOTS,
    analyst=ANALYST,
    presets=(
        Preset("classic", Term("Classic"), Term("The base game on the familiar island."), CLASSIC),
        Preset(
            "catastrophes",
            Term("Catastrophes"),
            Term("Scattered land, and every double threatens a disaster."),
            CATASTROPHES,
        ),
        Preset(
            "stormy-island",
            Term("Stormy island"),
            Term("Catastrophes on the familiar island."),
            RULES.check_options({"catastrophes": True, "layout": "island"}),
        ),
        Preset(
            "short",
            Term("Short game"),
            Term("The base game, to seven points."),
            RULES.check_options({"target": 7, "rounds": 30}),
        ),
    ),
    ladders=(
        Ladder("catan", Term("Catan"), CLASSIC, RANKED_SEATS),
        Ladder("catastrophes", Term("Catastrophes"), CATASTROPHES, RANKED_SEATS),
    ),
    options=(
        Option("catastrophes", Term("Catastrophes"), choices=((False, Term("Off")), (True, Term("On")))),
        Option(
            "layout", Term("Layout"), choices=(("island", Term("Island")), ("scattered", Term("Scattered")))
        ),
        Option("target", Term("Points to win"), span=TARGETS),
        Option("rounds", Term("Round limit"), span=ROUNDS),
    ),
    orders=(
        Order(DECLINE_UNAFFORDABLE, Term("Decline offers that I can't pay"), usual=True),
        Order(ROLL_FOR_ME, Term("Roll for me when I have no card to play first")),
        Order(DECLINE_FROM, Term("Decline all offers from %(name)s"), per_seat=True),
    ),
)
