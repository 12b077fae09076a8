"""A lesson for each way to prevent or repair a catastrophe."""

from catan.course.lessons import mistakes
from catan.course.lessons.catastrophes import CHAPTER
from catan.course.lessons.island import COAST, INLAND, RIVAL_WITH_CITY, ROADS, rolls, stormy_position
from games.core.course import Lesson, Step
from games.rules import Term

DIKES = Lesson(
    name="dikes",
    chapter=CHAPTER,
    title=Term("Dikes and new land"),
    summary=Term("Win a hex back from the sea."),
    position=stormy_position(
        {
            "settlements": [INLAND, COAST, "A2:6"],
            "roads": [*ROADS, "B2:5", "B2:3"],
            "hand": {"wood": 2, "brick": 2, "ore": 2},
        },
        hexes={"B3": ""},
    ),
    steps=(
        Step(
            Term(
                "A flood has left a bay. Water that is enclosed by land and dikes becomes land. A dike "
                "costs wood, brick and ore, and starts at your own building, road or dike. Choose “Dike”, "
                "then the glowing side."
            ),
            "dike A2:5",
            mistakes=[mistakes.ROAD_FOR_DIKE],
        ),
        Step(
            Term("Only one side of the bay is still open. Close it with a second dike."),
            "dike A3:7",
            outcomes="fields 8",
            mistakes=[mistakes.ROAD_FOR_DIKE, mistakes.BAY_STAYS_OPEN],
        ),
        Step(
            Term(
                "New land has risen, with a random terrain and chip from the stock of spares: fields 8. "
                "Dikes use your road pieces, and you got both back. End your turn."
            ),
            "end",
            replies=rolls("3 5"),
        ),
    ),
    conclusion=Term(
        "The 8 paid you grain from the new land. Everybody's dikes count towards closing a hex, "
        "and a harbour on it is lost. A dike is no road: it carries no settlement and adds "
        "nothing to the longest road."
    ),
    mistakes=[mistakes.EARLY_END],
)

IRRIGATION = Lesson(
    name="irrigation",
    chapter=CHAPTER,
    title=Term("Irrigation"),
    summary=Term("Give a dry hex a new number."),
    position=stormy_position(
        {
            "settlements": [COAST],
            "cities": [INLAND],
            "roads": [*ROADS, "B3:5"],
            "hand": {"wood": 1, "brick": 1, "wool": 2, "ore": 2},
        },
        hexes={"C4": "fields"},
    ),
    steps=(
        Step(
            Term(
                "A drought took the chip from the fields at your city. To irrigate them, the city needs a "
                "way to water: it must stand at the water, or your roads must lead there. Build the road "
                "between 10 and 3, to the sea."
            ),
            "road B3:3",
            mistakes=[mistakes.NO_WAY_TO_WATER, mistakes.NEEDLESS_TRADE],
        ),
        Step(
            Term(
                "Your roads now join the city to the sea. Choose “Irrigation”, then the fields without a "
                "number, and pay any 3 cards."
            ),
            "irrigate C4 wool wool ore",
            also=["irrigate C4 *"],
            outcomes="10",
            mistakes=[mistakes.NEEDLESS_TRADE],
        ),
        Step(
            Term(
                "The fields drew a random chip from the stock: a 10. End your turn, and see them pay again."
            ),
            "end",
            replies=rolls("4 6"),
        ),
    ),
    conclusion=Term(
        "The 10 paid your city 2 grain. Irrigation works on any hex without a chip where you have "
        "a building with a way to water. The new number pays your neighbours there too."
    ),
    mistakes=[mistakes.EARLY_END],
)

DESERT = Lesson(
    name="desert",
    chapter=CHAPTER,
    title=Term("Irrigating the desert"),
    summary=Term("Turn the desert into fertile land, or even gold."),
    position=stormy_position(
        {
            "settlements": [INLAND, COAST, "C1:4"],
            "roads": [*ROADS, "B1:5", "C1:3"],
            "hand": {"wood": 2, "wool": 3, "ore": 1},
        }
    ),
    steps=(
        Step(
            Term(
                "The desert pays nothing, but you have a settlement there, right at the water. Irrigating "
                "desert costs 5 cards instead of 3. Choose “Irrigation”, then the desert, and pay any 5."
            ),
            "irrigate D2 wood wood wool wool wool",
            also=["irrigate D2 *"],
            outcomes="gold 9",
            mistakes=[mistakes.NEEDLESS_TRADE],
        ),
        Step(
            Term(
                "The desert got a random terrain and chip from the stock. You were lucky: it is a gold "
                "field, with a 9. End your turn."
            ),
            "end",
            replies=rolls("4 5"),
        ),
        Step(
            Term(
                "Your rival rolled a 9. Gold pays whichever resource you want: one card for a settlement, "
                "two for a city. Choose one, and take it."
            ),
            "take brick",
            also=["take *"],
        ),
    ),
    conclusion=Term(
        "A corner at the desert is worth more than it looks, if it has a way to water. Irrigation "
        "never draws another desert. If the robber stands there, it stays and blocks the new "
        "land."
    ),
    mistakes=[mistakes.EARLY_END],
)

AFFORESTATION = Lesson(
    name="afforestation",
    chapter=CHAPTER,
    title=Term("Afforestation"),
    summary=Term("Turn hills into forest when wood is scarce."),
    position=stormy_position({"hand": {"wood": 2, "brick": 4}}, hexes={"B2": "hills 4", "D5": "hills 4"}),
    steps=(
        Step(
            Term(
                "A tornado turned your only forest into hills. Like irrigation, planting a new one needs "
                "a building with a way to water. Choose “Afforestation”, then the hills 4 by the sea, and "
                "pay 2 wood and one other card."
            ),
            "afforest B2 brick",
            mistakes=[mistakes.SPENDS_THE_FOREST, mistakes.NEEDLESS_TRADE],
        ),
        Step(
            Term(
                "The forest is back, but a new forest has no number chip, so it pays nothing yet. "
                "Irrigate it with your last 3 cards."
            ),
            "irrigate B2 brick brick brick",
            outcomes="6",
        ),
        Step(Term("It drew a 6, one of the best numbers. End your turn."), "end", replies=rolls("2 4")),
    ),
    conclusion=Term(
        "The 6 paid you wood again. A forest that pays costs six cards in all, and the hills' old "
        "chip. That is worth it when you have brick to spare and wood is scarce."
    ),
    mistakes=[mistakes.EARLY_END],
)

VACCINATION = Lesson(
    name="vaccination",
    chapter=CHAPTER,
    title=Term("Vaccination"),
    summary=Term("Save a city from an epidemic."),
    position=stormy_position(
        {"settlements": [], "cities": [INLAND, COAST], "hand": {"wool": 2, "grain": 1}},
        RIVAL_WITH_CITY,
        round=10,
    ),
    steps=(
        Step(
            Term(
                "A vaccination costs 2 wool and 1 grain, and saves one city from one epidemic. Your city "
                "on the coast needs none. Choose “Vaccination”, then your inland city."
            ),
            f"vaccinate {INLAND}",
            mistakes=[mistakes.SAFE_CITY, mistakes.NEEDLESS_TRADE],
        ),
        Step(
            Term(
                "Your city now carries a marker. Your rival's city at the same mountains has none. End "
                "your turn."
            ),
            "end",
            replies=rolls("6 6 2 4", "3 5", "4 5"),
        ),
        Step(
            Term(
                "An epidemic struck the mountains 6. Your rival's city was destroyed, while yours lost "
                "only its marker. Later rolls have paid you wool and grain, so vaccinate it again."
            ),
            f"vaccinate {INLAND}",
            mistakes=[mistakes.SAFE_CITY, mistakes.NEEDLESS_TRADE],
        ),
    ),
    conclusion=Term(
        "Three cards saved a city that cost nine. A marker helps against no other catastrophe. In "
        "a game, choose any building button, even a dim one, to read what it does."
    ),
    mistakes=[mistakes.EARLY_END],
)
