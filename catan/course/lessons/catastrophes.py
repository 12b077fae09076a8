"""A lesson for each of the six catastrophes."""

from catan.course.lessons import mistakes
from catan.course.lessons.island import COAST, INLAND, RIVAL_WITH_CITY, ROADS, rolls, stormy_position
from games.core.course import Lesson, Step
from games.rules import Term

CHAPTER = Term("Catastrophes")

FLOOD = Lesson(
    name="flood",
    chapter=CHAPTER,
    title=Term("Doubles and the storm flood"),
    summary=Term("How a catastrophe strikes, and why the coast is risky."),
    position=stormy_position(
        {
            "settlements": [INLAND, COAST, "A1:4"],
            "roads": [*ROADS, "B1:3", "A1:5"],
            "hand": {"wood": 2, "brick": 2, "wool": 1, "grain": 1},
        },
        phase="roll",
        hexes={"D5": "pasture 4"},  # The report must tell the spared hex from the sunken forest 4.
    ),
    steps=(
        Step(
            Term(
                "When both dice show the same face, that double threatens one of six catastrophes. "
                "Everybody collects as usual. Then a second roll, which pays nothing, picks the hexes "
                "with its number. You play red. Roll."
            ),
            "roll",
            outcomes="1 1 1 3",
        ),
        Step(
            Term(
                "Double 1 is a storm flood, and the second roll was 4. The forest 4 on the coast sank, "
                "with a settlement and two roads that touched no other land. The inland 4 was spared. "
                "Build a road between 8 and 5."
            ),
            "road C2:3",
            mistakes=[mistakes.ROAD_ELSEWHERE],
        ),
        Step(
            Term(
                "Lost pieces come back to you. A building survives as long as one of its hexes is land, "
                "as your settlement at the pasture 8 did. Build a new one at the end of your road, where "
                "three hexes hold it."
            ),
            "settle C2:4",
            mistakes=[mistakes.SPENDS_THE_SETTLEMENT],
        ),
        Step(
            Term(
                "Anybody's double can strike anybody, but it may also miss. End your turn, and watch your "
                "rival's roll."
            ),
            "end",
            replies=rolls("1 1 3 4"),
        ),
    ),
    conclusion=Term(
        "Another double 1, but the second roll was 7. That picks no hex and moves no robber. A "
        "flood sinks only hexes that border water. Choose any hex in a game to see what threatens "
        "it."
    ),
    mistakes=[mistakes.EARLY_END],
)

DROUGHT = Lesson(
    name="drought",
    chapter=CHAPTER,
    title=Term("Drought"),
    summary=Term("Double 2 takes the numbers from fields, forests and pastures."),
    position=stormy_position({"roads": [*ROADS, "C2:3"], "hand": {"brick": 1, "wool": 2}}, phase="roll"),
    steps=(
        Step(
            Term(
                "All your grain comes from the fields 9. That is a risk, because a double 2 brings "
                "drought to fields, forests and pastures. Roll."
            ),
            "roll",
            outcomes="2 2 4 5",
        ),
        Step(
            Term(
                "Double 2: you collected wood for the 4, and then the second roll was 9. Your fields and "
                "a rival's forest lost their number chips. End your turn, and see what a 9 pays now."
            ),
            "end",
            replies=rolls("4 5", "3 6", "3 5"),
        ),
        Step(
            Term(
                "Two 9s paid nothing. You need new fields, but a settlement costs grain. Choose your "
                "wool, then grain under “You get”, and trade with the bank at your harbour's 2:1."
            ),
            "bank wool grain",
            mistakes=[mistakes.NOT_GRAIN, mistakes.SPENDS_THE_SETTLEMENT],
        ),
        Step(
            Term("Now build a settlement at the fields 11, so that grain comes in again."),
            "settle C2:4",
            mistakes=[mistakes.SPENDS_THE_SETTLEMENT],
        ),
    ),
    conclusion=Term(
        "A drought spares hills, mountains and gold, and destroys no piece. A dry hex pays "
        "nothing until somebody irrigates it, so don't rely on one hex for a resource."
    ),
    mistakes=[mistakes.EARLY_END],
)

EARTHQUAKE = Lesson(
    name="earthquake",
    chapter=CHAPTER,
    title=Term("Earthquake"),
    summary=Term("Double 3 shakes cities down to settlements."),
    position=stormy_position(
        {"settlements": [COAST], "cities": [INLAND], "hand": {"grain": 2, "ore": 1}},
        {},
        {
            "cities": ["E4:6"],
            "settlements": ["E2:4", "F3:6", "F2:8", "F4:4", "E2:10"],
            "roads": ["E3:7", "F3:3", "F3:5", "F4:7", "F4:5", "F2:11", "F2:9", "E2:7", "E2:9"],
        },
        phase="roll",
        round=14,
    ),
    steps=(
        Step(
            Term(
                "A double 3 is an earthquake. It can strike any hex, and harms only cities. Yours stands "
                "between 5, 9 and 6. Roll."
            ),
            "roll",
            outcomes="3 3 1 4",
        ),
        Step(
            Term(
                "The second roll was 5, so your city became a settlement, and you lost a point. But "
                "everybody collects first, and the 6 had paid it 2 ore. That is enough to build a city "
                "again."
            ),
            f"city {INLAND}",
            also=["city *"],
        ),
        Step(
            Term(
                "A shaken city needs a spare settlement piece to take its place. One rival has all five "
                "on the board, and a city at the hills 11. End your turn."
            ),
            "end",
            replies=rolls("3 3 5 6"),
        ),
    ),
    conclusion=Term(
        "Another earthquake struck the 11. With no settlement to spare, your rival lost the whole "
        "city. Nothing prevents an earthquake, so keep one settlement piece in reserve."
    ),
    mistakes=[mistakes.EARLY_END],
)

VOLCANO = Lesson(
    name="volcano",
    chapter=CHAPTER,
    title=Term("Volcanic eruption"),
    summary=Term("Double 4 takes the number and the roads from mountains and gold."),
    position=stormy_position(
        {
            "settlements": [COAST],
            "cities": [INLAND],
            "roads": [*ROADS, "C2:3", "C3:7", "C3:5"],
            "hand": {"wood": 1, "brick": 1, "wool": 1, "ore": 1},
        },
        phase="roll",
        longest_road=0,
        round=8,
    ),
    steps=(
        Step(
            Term(
                "Your five roads in a line are the longest road, worth 2 points. But one runs along the "
                "mountains 6, and a double 4 makes mountains and gold fields erupt. Roll."
            ),
            "roll",
            outcomes="4 4 2 4",
        ),
        Step(
            Term(
                "The second roll was 6. The mountains lost their chip and every road on their sides, "
                "which cost you the longest road. The fields 6 were spared. Close the gap beside your "
                "city with a road."
            ),
            "road C3:5",
            mistakes=[mistakes.GAP_STAYS, mistakes.NEEDLESS_TRADE],
        ),
        Step(
            Term(
                "The longest road is yours again, and it joins your city to the sea. So you can give the "
                "mountains a new chip: choose “Irrigation”, then the mountains, and pay any 3 cards."
            ),
            "irrigate D4 wool wool ore",
            outcomes="5",
            mistakes=[mistakes.NEEDLESS_TRADE],
        ),
    ),
    conclusion=Term(
        "The mountains pay again, now on a 5. An eruption leaves buildings standing, and roads "
        "that it cuts off still count. A long road is safer away from mountains and gold."
    ),
    mistakes=[mistakes.EARLY_END],
)

TORNADO = Lesson(
    name="tornado",
    chapter=CHAPTER,
    title=Term("Tornado"),
    summary=Term("Double 5 tears up roads and empties hands."),
    position=stormy_position(
        {"roads": [*ROADS, "B3:5"], "hand": {"wood": 3, "brick": 1, "wool": 1, "grain": 1}}
    ),
    steps=(
        Step(
            Term(
                "A double 5 is a tornado. It can strike any hex, and everybody loses all cards of that "
                "hex's resource. Cards that you have spent are safe, so build a settlement now."
            ),
            "settle B3:4",
            mistakes=[mistakes.SPENDS_THE_SETTLEMENT],
        ),
        Step(
            Term("You have 2 wood left, and no use for it yet. End your turn."),
            "end",
            replies=[*rolls("5 5 1 3", "3 5"), "2 end"],
        ),
        Step(
            Term(
                "A tornado struck both forests 4. Everybody lost all their wood, even the rival who has "
                "not built there, and the roads on their sides are gone. A struck forest also turns into "
                "hills. Roll."
            ),
            "roll",
            outcomes="1 3",
        ),
        Step(
            Term(
                "The hills kept the 4, so it paid you brick. For a road you now have to trade for wood: "
                "give the bank 2 wool at your harbour."
            ),
            "bank wool wood",
            mistakes=[mistakes.NOT_WOOD],
        ),
        Step(
            Term("Your lost road came back to your supply. Build it again, wherever you like."),
            "road B2:7",
            also=["road *"],
        ),
    ),
    conclusion=Term(
        "A tornado leaves buildings standing, and changes no terrain but forest. Don't hoard one "
        "resource. As forests vanish, wood gets scarce, and afforestation brings it back."
    ),
    mistakes=[mistakes.EARLY_END],
)

EPIDEMIC = Lesson(
    name="epidemic",
    chapter=CHAPTER,
    title=Term("Epidemic"),
    summary=Term("Double 6 destroys cities inland."),
    position=stormy_position(
        {"roads": [*ROADS, "C3:5", "D3:3"], "hand": {"brick": 1, "grain": 3, "ore": 3}},
        RIVAL_WITH_CITY,
        {"settlements": ["E2:4"], "cities": ["E4:6"]},
        round=8,
    ),
    steps=(
        Step(
            Term(
                "A double 6 is an epidemic. It destroys the cities on a hex that borders no water. Choose "
                "“City”, and build it where no epidemic can reach: at your settlement on the coast."
            ),
            f"city {COAST}",
            mistakes=[mistakes.INLAND_CITY],
        ),
        Step(
            Term(
                "Both hexes of your city border water, so it is safe. Each rival has a city at a 6: one "
                "at the inland mountains, one at the fields by the sea. End your turn."
            ),
            "end",
            replies=rolls("6 6 2 4", "1 3", "3 5"),
        ),
        Step(
            Term(
                "An epidemic picked the 6. The city at the mountains is gone, and left no settlement. The "
                "fields by the sea were spared, and so was your settlement. Your road reaches the empty "
                "corner: settle there."
            ),
            "settle D3:4",
            mistakes=[mistakes.SAFE_CITY, mistakes.NEEDLESS_TRADE],
        ),
    ),
    conclusion=Term(
        "The coast risks floods, and inland cities risk epidemics, unless they are vaccinated. "
        "Nobody is ever out: with no building left, you start your turn by placing a free "
        "settlement."
    ),
    mistakes=[mistakes.EARLY_END],
)
