"""Catan's entry in the catalogue of games: its rules, bots, presets, ladders and options."""

from catan.bots import ANALYST, BOTS, COACH
from catan.course import CatanCourse
from catan.engine import RULES
from catan.engine.actions.standing_orders import (
    DECLINE_FROM,
    DECLINE_UNAFFORDABLE,
    END_PAIRED_TURN,
    ROLL_FOR_ME,
)
from catan.engine.options import DISCARD_LIMITS, ROUNDS, TARGETS
from games.catalogue import Game, Ladder, Option, Order, Preset
from games.rules import Json, Term


def _balanced(**options: object) -> Json:
    """The site deals balanced boards. The API's default stays the random deal, which programs rely on."""
    return RULES.check_options({"deal": "balanced", **options})


CLASSIC = _balanced()
CATASTROPHES = _balanced(catastrophes=True)
DUEL = _balanced(target=15, discard_limit=9, friendly_robber=True, dice="deck")
RANKED_SEATS = range(3, 5)
DUEL_SEATS = range(2, 3)
OFF_OR_ON = ((False, Term("Off")), (True, Term("On")))

PRESETS = (
    Preset("classic", Term("Classic"), Term("The base game on the familiar island."), CLASSIC),
    Preset(
        "duel",
        Term("Duel"),
        Term("Two players race to 15 points, with a friendly robber and a deck of dice."),
        DUEL,
        DUEL_SEATS,
    ),
    Preset(
        "stormy-island",
        Term("Stormy island"),
        Term("Catastrophes on the familiar island. The best choice for a first game with them."),
        _balanced(catastrophes=True, layout="island"),
    ),
    Preset(
        "catastrophes",
        Term("Catastrophes"),
        Term(
            "Doubles threaten disaster. Unlike the island, scattered land floods often, has almost no "
            "epidemics and makes for long games."
        ),
        CATASTROPHES,
    ),
    Preset(
        "short", Term("Short game"), Term("The base game, to seven points."), _balanced(target=7, rounds=30)
    ),
)

LADDERS = (
    Ladder("catan", Term("Catan"), CLASSIC, RANKED_SEATS, also_rates=[CLASSIC | {"deal": "random"}]),
    Ladder(
        "catastrophes",
        Term("Catastrophes"),
        CATASTROPHES,
        RANKED_SEATS,
        also_rates=[CATASTROPHES | {"deal": "random"}],
        note=Term("scattered land"),
        first_preset="stormy-island",
    ),
    Ladder("catan-duel", Term("Catan duel"), DUEL, DUEL_SEATS),
)

OPTIONS = (
    Option(
        "catastrophes",
        Term("Catastrophes"),
        choices=OFF_OR_ON,
        help=Term("Every double threatens a disaster."),
    ),
    Option(
        "layout",
        Term("Layout"),
        choices=(("island", Term("Island")), ("scattered", Term("Scattered"))),
        help=Term(
            "Scattered land has almost no inland. In Catastrophes, that makes floods common, epidemics rare "
            "and games about twice as long."
        ),
    ),
    Option(
        "size",
        Term("Board"),
        choices=(("standard", Term("Standard")), ("large", Term("Large"))),
        help=Term(
            "Five or six play on a larger board. After each turn, the third player along takes a paired "
            "turn, with no roll and no trade between players."
        ),
        follows_seats=True,
    ),
    Option("target", Term("Points to win"), span=TARGETS, help=Term("The classic game ends at 10 points.")),
    Option(
        "rounds",
        Term("Round limit"),
        span=ROUNDS,
        help=Term("If nobody has won after this many rounds, the most points win."),
    ),
    Option(
        "discard_limit",
        Term("Discard limit"),
        span=DISCARD_LIMITS,
        help=Term("On a seven, whoever holds more cards than this discards half."),
    ),
    Option(
        "friendly_robber",
        Term("Friendly robber"),
        choices=OFF_OR_ON,
        help=Term("The robber keeps away from players who show two points or fewer."),
    ),
    Option(
        "dice",
        Term("Dice"),
        choices=(("random", Term("Real dice")), ("deck", Term("Deck of 36"))),
        help=Term("The deck holds each of the 36 rolls once and is shuffled after 24, so luck evens out."),
    ),
    Option(
        "deal",
        Term("Deal"),
        choices=(("random", Term("Random")), ("balanced", Term("Balanced"))),
        help=Term("A balanced deal keeps equal numbers apart, and no three hexes of one terrain meet."),
    ),
)

GAME = Game(
    name="catan",
    title=Term("Catan"),
    summary=Term("Settle an island, trade with your rivals and, if you dare, weather its catastrophes."),
    rules=RULES,
    bots=BOTS,
    analyst=ANALYST,
    coach=COACH,
    course=CatanCourse(),
    presets=PRESETS,
    ladders=LADDERS,
    options=OPTIONS,
    orders=(
        Order(DECLINE_UNAFFORDABLE, Term("Decline offers that I can't pay"), usual=True),
        Order(ROLL_FOR_ME, Term("Roll for me when I have no card to play first")),
        Order(
            END_PAIRED_TURN,
            Term("End my paired turn when I can do nothing in it"),
            usual=True,
            needs={"size": "large"},
        ),
        Order(DECLINE_FROM, Term("Decline all offers from %(name)s"), per_seat=True),
    ),
)
