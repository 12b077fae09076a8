"""The lessons of the base game."""

from catan.course.lessons import mistakes
from catan.course.lessons.island import COAST, INLAND, position, rolls
from games.core.course import Lesson, Step
from games.rules import Term

CHAPTER = Term("Catan")
ROBBERIES = ("robber D3 *", "robber D5 *", "robber E* *", "robber F* *")
"""The robber's moves that have a victim and block none of the learner's hexes."""

PLACING = Lesson(
    name="placing",
    chapter=CHAPTER,
    title=Term("The first settlements"),
    summary=Term("Choose good corners, and collect your first cards."),
    position=position(phase="setup", players=[{}, {}, {}], robber="D2", round=1),
    steps=(
        Step(
            Term(
                "A settlement collects from the hexes around it when their numbers are rolled. More dots "
                "under a number mean more rolls. Choose the corner between 5, 9 and 6, and confirm."
            ),
            f"settle {INLAND}",
            mistakes=[mistakes.FEWER_DOTS],
        ),
        Step(
            Term(
                "There, the hills yield brick, the fields grain and the mountains ore. Each of your first "
                "two settlements comes with a road, which leads towards later ones. Choose a glowing "
                "side."
            ),
            "road C3:3",
            also=["road *"],
            replies=[
                "1 settle D5:6",
                "1 road D5:5",
                "2 settle E2:4",
                "2 road E3:7",
                "2 settle E4:6",
                "2 road F3:3",
                "1 settle D3:4",
                "1 road D4:7",
            ],
        ),
        Step(
            Term(
                "The order turned round, so you place last. You still lack wood, from forests, and wool, "
                "from pastures. Put your second settlement on a corner that touches both a forest 4 and a "
                "pasture 8."
            ),
            "settle B2:6",
            also=[f"settle {COAST}"],
            mistakes=[mistakes.NO_WOOD_AND_WOOL],
        ),
        Step(
            Term(
                "The second settlement collects a card from each of its hexes at once: they are in your "
                "hand. Now place its road."
            ),
            "road B2:7",
            also=["road *"],
        ),
        Step(
            Term(
                "The game begins. Every turn starts with two dice, and each roll pays everybody who has "
                "built at that number. Choose “Roll”."
            ),
            "roll",
            outcomes="2 4",
        ),
    ),
    conclusion=Term(
        "The 6 paid you ore, and a rival too. Look for corners with many dots and different "
        "resources. Buildings must be at least two sides apart, so good corners go quickly."
    ),
)

BUILDING = Lesson(
    name="building",
    chapter=CHAPTER,
    title=Term("Roads, settlements and cities"),
    summary=Term("Turn your cards into points."),
    position=position({"hand": {"wood": 1, "brick": 2, "wool": 1, "grain": 2, "ore": 1}}, phase="roll"),
    steps=(
        Step(
            Term(
                "The first to reach 10 points wins, and most points come from building. You play red, and "
                "the building buttons show what each thing costs. But first, roll."
            ),
            "roll",
            outcomes="1 3",
        ),
        Step(
            Term(
                "The 4 paid you wood. A road costs wood and brick, and takes you to new corners. Choose "
                "“Road”, and build towards the corner between 4, 10 and 5."
            ),
            "road B2:5",
            also=["road B3:7"],
            mistakes=[mistakes.ROAD_ELSEWHERE],
        ),
        Step(
            Term(
                "Your road now reaches a corner two sides away from every building. A settlement costs "
                "wood, brick, wool and grain, and is worth 1 point. Choose “Settlement” and build it."
            ),
            "settle B2:4",
            mistakes=[mistakes.SPENDS_THE_SETTLEMENT],
        ),
        Step(
            Term(
                "You can pay for nothing more, so choose “End turn”. You collect on your rivals' rolls too."
            ),
            "end",
            replies=rolls("2 4", "4 5", "1 5"),
        ),
        Step(
            Term(
                "It is your turn again, and 6, 9 and 6 have brought ore and grain. A city costs 2 grain "
                "and 3 ore, is worth 2 points and collects double. Choose “City”, then one of your "
                "settlements."
            ),
            f"city {INLAND}",
            also=["city *"],
        ),
    ),
    conclusion=Term(
        "You have 4 points. Roads can score too: the longest unbroken line of five or more is "
        "worth 2 points, until somebody builds a longer one."
    ),
    mistakes=[mistakes.EARLY_END],
)

TRADING = Lesson(
    name="trading",
    chapter=CHAPTER,
    title=Term("Trading"),
    summary=Term("Get what you lack from the bank, a harbour or a rival."),
    position=position({"hand": {"wood": 4, "brick": 1, "wool": 2, "grain": 2}}),
    steps=(
        Step(
            Term(
                "You need 3 ore for a city. The bank gives any card for four of a kind. Choose the wood "
                "in your hand, then ore under “You get”, then the bank's button."
            ),
            "bank wood ore",
            mistakes=[mistakes.NOT_ORE, mistakes.HARBOUR_FIRST],
        ),
        Step(
            Term(
                "A building at a harbour gets a better rate: 3:1 for anything, or 2:1 for the resource "
                "shown. Yours is at the wool harbour. Give the bank 2 wool for ore."
            ),
            "bank wool ore",
            mistakes=[mistakes.NOT_ORE],
        ),
        Step(
            Term(
                "Rivals may be cheaper still. Choose your brick, then ore under “You get”, then “Offer to "
                "players”."
            ),
            "offer brick for ore",
            replies=["1 decline", "2 accept"],
            mistakes=[mistakes.OTHER_OFFER],
        ),
        Step(
            Term(
                "One rival declines, and the other accepts. No card moves until you pick a partner, so "
                "choose “Agree”."
            ),
            "confirm 2",
            mistakes=[mistakes.NO_DEAL],
        ),
        Step(
            Term("Three trades have brought you 3 ore. Build your city."), f"city {INLAND}", also=["city *"]
        ),
        Step(
            Term(
                "Only the player whose turn it is can make offers. End your turn, and see what your rival "
                "wants."
            ),
            "end",
            replies=[*rolls("1 3"), "1 offer ore for wood", "2 decline"],
        ),
        Step(
            Term(
                "Your rival offers ore for the wood that you have just collected. You could decline, or "
                "counter with other terms, but ore builds cities. Choose “Accept”."
            ),
            "accept",
            replies=["1 confirm 0"],
            mistakes=[mistakes.NO_DEAL],
        ),
    ),
    conclusion=Term(
        "Ask your rivals first, then use a harbour, and pay the bank's 4:1 last. A trade helps "
        "both sides, so think twice before you trade with the leader."
    ),
    mistakes=[mistakes.EARLY_END],
)

ROBBER = Lesson(
    name="robber",
    chapter=CHAPTER,
    title=Term("The robber"),
    summary=Term("What a seven takes, and what it gives."),
    position=position(
        {"hand": {"wood": 2, "brick": 1, "wool": 2, "grain": 2, "ore": 2}}, phase="roll", robber="D2"
    ),
    steps=(
        Step(
            Term(
                "Seven is the most common roll, but no hex has it: it wakes the robber. You hold nine "
                "cards, which is risky. Roll."
            ),
            "roll",
            outcomes="3 4",
        ),
        Step(
            Term(
                "A seven! Everybody with more than seven cards discards half. Choose four cards to "
                "discard, but keep all your grain and ore for a city."
            ),
            "discard wood wood wool wool",
            also=["discard * wool"],
            mistakes=[mistakes.DISCARDS_THE_CITY],
        ),
        Step(
            Term(
                "Now you move the robber. Its hex pays nobody, and you steal a random card from a rival "
                "there. Choose a hex where a rival has built and you have not, and rob them."
            ),
            "robber E5 1",
            also=ROBBERIES,
            outcomes="ore",
            mistakes=[mistakes.BLOCKS_OWN_HEX, mistakes.ROBS_NOBODY],
        ),
        Step(
            Term("You stole ore, just what you needed. Your turn goes on as usual: build a city."),
            f"city {INLAND}",
            also=["city *"],
        ),
    ),
    conclusion=Term(
        "The robber stays until the next seven or knight. Put it on the leader's best number, and "
        "spend your cards before you hold more than seven."
    ),
    mistakes=[mistakes.EARLY_END],
)

DEVELOPMENT_CARDS = Lesson(
    name="development-cards",
    chapter=CHAPTER,
    title=Term("Development cards"),
    summary=Term("Play a knight, buy a card and build for free."),
    position=position(
        {"hand": {"wool": 1, "grain": 1}, "cards": ["knight"], "knights": 2}, phase="roll", robber="D4"
    ),
    steps=(
        Step(
            Term(
                "The robber blocks your mountains 6, but you hold a knight. You may play one development "
                "card a turn, even before you roll. Choose the knight in your hand, and play it."
            ),
            "knight",
            mistakes=[mistakes.ROLLS_FIRST],
        ),
        Step(
            Term(
                "That was your third knight, which wins the largest army: 2 points, until a rival has "
                "played more. Move the robber to a rival's hex, and rob them."
            ),
            "robber E5 1",
            also=ROBBERIES,
            outcomes="wood",
            replies=["0 roll = 2 4"],
            mistakes=[mistakes.BLOCKS_OWN_HEX, mistakes.ROBS_NOBODY],
        ),
        Step(
            Term(
                "Then you rolled a 6, and the freed mountains paid you ore. Wool, grain and ore buy a "
                "secret card from the deck. Choose “Development”, and buy one."
            ),
            "buy",
            outcomes="roadbuilding",
        ),
        Step(
            Term(
                "You drew road building. A card can't be played in the turn in which it was bought, so "
                "end your turn."
            ),
            "end",
            replies=rolls("4 6", "5 6", "4 5"),
        ),
        Step(
            Term("It is your turn again, and you have rolled. Play road building from your hand."),
            "roadbuilding",
        ),
        Step(
            Term(
                "It gives you two roads for free. With the first, continue one of your roads at its free end."
            ),
            "road B3:5",
            also=["road B2:5", "road B3:7", "road C2:3"],
            mistakes=[mistakes.NEW_BRANCH],
        ),
        Step(Term("Place the second wherever you like."), "road B1:3", also=["road *"]),
    ),
    conclusion=Term(
        "There are three other cards. Year of plenty takes any two resources from the bank. "
        "Monopoly takes all of one resource from your rivals. A victory point counts at once, in "
        "secret."
    ),
    mistakes=[mistakes.EARLY_END],
)
