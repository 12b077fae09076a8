"""The lessons. The learner has seat 0, which flies out along the north lane."""

from games.core.course import Lesson, Step
from games.rules import Json, Term
from ravens.course import mistakes

ROW = (
    *("forest/snow", "wheat/river", "mountain/forest", "river/wheat"),
    *("snow/mountain", "forest/snow", "snow/river", "wheat/forest"),
    *("mountain/river", "wheat/snow", "river/mountain", "forest/wheat"),
    *("mountain/river", "snow/forest", "river/mountain", "wheat/forest"),
)
RIVAL_HAND = ("forest", "river", "river", "wheat", "swap/slide")

CHAPTER = Term("Odin's Ravens")


def _position(raven: str, hand: str, rival: str, changed: dict[int, str] | None = None) -> Json:
    """`changed` has the columns that differ from `ROW`."""
    row = [(changed or {}).get(column, land) for column, land in enumerate(ROW, 1)]
    players = [{"raven": raven, "hand": hand.split()}, {"raven": rival, "hand": list(RIVAL_HAND)}]
    return {"row": row, "players": players}


FLIGHT = Lesson(
    name="flight",
    chapter=CHAPTER,
    title=Term("Flying"),
    summary=Term("Match the next space, cross a whole run, and fly with a pair."),
    position=_position("N3", "forest forest mountain river snow", "S3", {6: "snow/forest"}),
    steps=(
        Step(
            Term(
                "Your raven, the red one, races out along one lane and home along the other. To fly, "
                "play a card that matches the next space. That is a river, so play your River card."
            ),
            "fly river",
        ),
        Step(
            Term(
                "You may play as many cards in a turn as you like. Three snow spaces lie ahead, and "
                "one card carries you over a whole run of one terrain. Play Snow."
            ),
            "fly snow",
        ),
        Step(
            Term(
                "Wheat is next, and you have none. When nothing matches, two cards of one other "
                "terrain stand in for it. Choose a Forest card, then “Fly”."
            ),
            "fly forest forest",
        ),
        Step(
            Term("A pair costs two cards, but it keeps you moving. One card is left: see whether it fits."),
            "fly mountain",
        ),
    ),
    conclusion=Term(
        "Six spaces in one turn! Your rival flies the same path the other way round, and the "
        "first raven home usually wins. Long runs are the cheapest way there."
    ),
    mistakes=[mistakes.EARLY_END],
)

DRAWING = Lesson(
    name="drawing",
    chapter=CHAPTER,
    title=Term("Ending a turn"),
    summary=Term("Draw three cards from your two piles, and keep at most seven."),
    position=_position("N1", "forest river snow wheat extra/loop forward/back", "S2"),
    steps=(
        Step(
            Term("Fly first: play the card that matches the next space."),
            "fly wheat",
            mistakes=[mistakes.WASTED_LOKI],
        ),
        Step(
            Term(
                "A mountain is next, and you have neither a match nor a pair. Save your two Loki "
                "cards for a better moment, and choose “End turn”."
            ),
            "end",
            mistakes=[mistakes.EARLY_LOKI],
        ),
        Step(
            Term(
                "Every turn ends with three draws, each from the pile of your choice. Flight cards "
                "are what moves you, so choose your flight pile."
            ),
            "draw flight",
            outcomes="mountain",
            mistakes=[mistakes.DRAWS_LOKI],
        ),
        Step(
            Term(
                "A mountain, just what you need next turn. Played flight cards come back when the "
                "pile runs out, so draw another."
            ),
            "draw flight",
            outcomes="forest",
            mistakes=[mistakes.DRAWS_LOKI],
        ),
        Step(
            Term(
                "Take the third card from your Loki pile. Loki cards bend the path, but you have only "
                "eight for the whole race."
            ),
            "draw loki",
            outcomes="rotate/remove",
        ),
        Step(
            Term(
                "You hold eight cards and may keep seven. A discarded Loki card is gone for good, so "
                "give up a flight card. You have a Forest to spare."
            ),
            "discard forest",
            also=("discard mountain", "discard river", "discard snow"),
            mistakes=[mistakes.DISCARDS_LOKI],
        ),
    ),
    conclusion=Term(
        "That is a whole turn: play cards, draw three, keep seven. Look at the spaces ahead "
        "before you discard, and keep the cards that match them."
    ),
    mistakes=[mistakes.EARLY_END],
)

FORWARD_BACK = Lesson(
    name="forward-back",
    chapter=CHAPTER,
    title=Term("Forward and push back"),
    summary=Term("Step over a space that you have no card for, or set your rival back."),
    position=_position("N7", "mountain river forward/back forward/back", "S8"),
    steps=(
        Step(
            Term(
                "Each Loki card offers two actions, and you take one. You have no Wheat for the next "
                "space. Choose a Loki card, then “Forward”, and confirm."
            ),
            "forward",
            mistakes=[mistakes.STAYS_STUCK],
        ),
        Step(
            Term(
                "“Forward” moves you exactly one space, whatever its terrain. Now your hand fits "
                "again: play Mountain."
            ),
            "fly mountain",
            mistakes=[mistakes.WASTED_LOKI],
        ),
        Step(
            Term(
                "The card's other action hinders your rival. Choose your second Loki card, then “Push "
                "back”, and confirm."
            ),
            "back",
            mistakes=[mistakes.SAME_ACTION],
        ),
    ),
    conclusion=Term(
        "Your rival must pay for that forest space again. Pushing back is wasted inside a "
        "run, because one card crosses all of it anyway."
    ),
    mistakes=[mistakes.EARLY_END],
)

ROTATE_REMOVE = Lesson(
    name="rotate-remove",
    chapter=CHAPTER,
    title=Term("Rotate and remove"),
    summary=Term("Turn a land card to make a run, or take it away."),
    position=_position("N5", "mountain snow rotate/remove rotate/remove", "S3"),
    steps=(
        Step(
            Term(
                "You have no Forest for the next space, but that land card has snow on its other "
                "half. Choose a Loki card, “Rotate” and land card 6, then confirm."
            ),
            "rotate 6",
            mistakes=[mistakes.REMOVES_THE_RUN, mistakes.OTHER_LAND_CARD],
        ),
        Step(
            Term("You have made a run: two flights have become one. Play Snow."),
            "fly snow",
            mistakes=[mistakes.WASTED_LOKI],
        ),
        Step(
            Term(
                "Now wheat is in your way, and rotating would not help. Choose your other Loki card, "
                "“Remove” and land card 8, then confirm."
            ),
            "remove 8",
            mistakes=[mistakes.ROTATES_TO_FOREST, mistakes.OTHER_LAND_CARD],
        ),
        Step(
            Term("The row has closed up, and both lanes are one space shorter. Play Mountain."),
            "fly mountain",
        ),
    ),
    conclusion=Term(
        "Your rival flies over the same cards, so that removal helped them too. Check both "
        "ravens in the preview before you confirm. A land card with a raven on it is locked."
    ),
    mistakes=[mistakes.EARLY_END],
)

SWAP_SLIDE = Lesson(
    name="swap-slide",
    chapter=CHAPTER,
    title=Term("Swap and slide"),
    summary=Term("Fetch the terrain that you need, or push a space out of your lane."),
    position=_position("N9", "mountain river swap/slide swap/slide", "S6"),
    steps=(
        Step(
            Term(
                "Wheat is next, but you hold a River. Choose a Loki card and “Swap”. Exchange land "
                "card 10 with card 4, which has a river in your lane, and confirm."
            ),
            "swap 4 10",
            also=("swap 10 15",),
            mistakes=[mistakes.NO_RUN],
        ),
        Step(
            Term("Swapped cards are not turned, so you now face a run of two rivers. Play River."),
            "fly river",
            mistakes=[mistakes.WASTED_LOKI],
        ),
        Step(
            Term(
                "You have no Forest for the next space. Choose your other Loki card, “Slide” and land "
                "card 12. Push it towards the other lane, and confirm."
            ),
            "slide 12 south",
            mistakes=[mistakes.SLIDES_IN_WHEAT, mistakes.OTHER_LAND_CARD],
        ),
        Step(
            Term("The forest has left your lane, and ravens cross the gap for free. Play Mountain."),
            "fly mountain",
        ),
    ),
    conclusion=Term(
        "A slide shortens one lane and changes a space in the other. Each land card slides "
        "only once. A swap can fetch a card from anywhere, which makes it good for building "
        "runs."
    ),
    mistakes=[mistakes.EARLY_END],
)

EXTRA_LOOP = Lesson(
    name="extra-loop",
    chapter=CHAPTER,
    title=Term("Draw two and loop"),
    summary=Term("Draw in the middle of a turn, or send your rival the long way round."),
    position=_position("N11", "snow extra/loop extra/loop", "S10"),
    steps=(
        Step(
            Term(
                "A forest is next, and your hand has run low. Choose a Loki card, then “Draw two”, "
                "and confirm."
            ),
            "extra",
            mistakes=[mistakes.STAYS_STUCK],
        ),
        Step(
            Term("You draw at once, from either pile. You want to fly, so choose your flight pile."),
            "draw flight",
            outcomes="wheat",
            mistakes=[mistakes.DRAWS_LOKI],
        ),
        Step(
            Term("Wheat is no help here. Draw another flight card."),
            "draw flight",
            outcomes="forest",
            mistakes=[mistakes.DRAWS_LOKI],
        ),
        Step(
            Term("A forest, and it is still your turn. Play it."),
            "fly forest",
            mistakes=[mistakes.WASTED_LOKI],
        ),
        Step(
            Term(
                "Now slow your rival down. Choose your other Loki card, then “Loop”, and confirm. You "
                "will draw a new land card."
            ),
            "loop",
            outcomes="river/snow",
            mistakes=[mistakes.SAME_ACTION],
        ),
        Step(
            Term(
                "A loop adds two spaces for every raven that passes. Lay it beside your own lane, "
                "behind your raven: you are past there, but your rival must come home that way."
            ),
            "lay north 8 river/snow",
            also=tuple(f"lay north {column} *" for column in range(1, 12)),
            mistakes=[mistakes.LOOP_AHEAD],
        ),
    ),
    conclusion=Term(
        "Your rival's way is two spaces longer, and yours is not. Before you lay a loop, "
        "always ask who has yet to pass it."
    ),
    mistakes=[mistakes.EARLY_END],
)

LAST_TURN = Lesson(
    name="last-turn",
    chapter=CHAPTER,
    title=Term("The last turn"),
    summary=Term("Your rival is home. Catch up, and win with more cards in hand."),
    position={
        "row": [ROW[0], "river/wheat", "wheat/forest", *ROW[3:]],
        "players": [
            {"raven": "S5", "hand": ["forest", "mountain", "snow", "wheat", "wheat", "rotate/remove"]},
            {"raven": "N1", "hand": ["mountain", "river"]},
        ],
        "starter": 1,
    },
    steps=(
        Step(
            Term(
                "Your rival started and is home, so you get one last turn. Get home with more than "
                "their two cards. Four flights would only tie: use your Loki card to rotate land card "
                "3."
            ),
            "rotate 3",
            also=("remove 3",),
            mistakes=[mistakes.ONLY_A_TIE, mistakes.NO_WHEAT_RUN],
        ),
        Step(Term("One Loki card has saved you two flight cards. Cross the wheat."), "fly wheat"),
        Step(Term("One space is left. Fly home, and you keep three cards against two."), "fly snow"),
    ),
    conclusion=Term(
        "You win! With equal hands there would be a new race. Only the player who started "
        "must allow a last turn: if the other gets home first, that wins at once."
    ),
    mistakes=[mistakes.EARLY_END],
)

LESSONS = (FLIGHT, DRAWING, FORWARD_BACK, ROTATE_REMOVE, SWAP_SLIDE, EXTRA_LOOP, LAST_TURN)
