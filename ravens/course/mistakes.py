"""Why the lessons refuse the moves that tempt a learner."""

from games.core.course import Mistake
from games.rules import Term

EARLY_END = Mistake(["end"], Term("Don't end your turn yet: you still hold a card that is worth playing."))
WASTED_LOKI = Mistake(
    ["forward", "back", "extra", "loop", "rotate *", "remove *", "swap *", "slide *"],
    Term("Each Loki card works only once, so save it while a flight card fits."),
)
EARLY_LOKI = Mistake(
    ["forward", "back", "extra", "loop"],
    Term("Each Loki card works only once, and you are about to draw new flight cards for free."),
)
DRAWS_LOKI = Mistake(["draw loki"], Term("You are short of flight cards, and the Loki pile has none."))
DISCARDS_LOKI = Mistake(
    ["discard */*"], Term("A discarded Loki card never comes back, but a flight card does.")
)
STAYS_STUCK = Mistake(
    ["back", "loop"],
    Term("That hinders your rival, but your own raven would stay stuck. Take the card's other action."),
)
SAME_ACTION = Mistake(
    ["forward", "extra"], Term("You have tried that action. The card's other one slows your rival down.")
)
REMOVES_THE_RUN = Mistake(
    ["remove 6"], Term("Removing it shortens your rival's way too. Rotating it gives you a run of snow.")
)
ROTATES_TO_FOREST = Mistake(["rotate 8"], Term("Its other half is a forest, and you have no Forest either."))
OTHER_LAND_CARD = Mistake(
    ["rotate *", "remove *", "slide *"],
    Term("That land card is not the one in your way. Look at the space just ahead of your raven."),
)
NO_RUN = Mistake(["swap *"], Term("That swap puts no run of two rivers just ahead of your raven."))
SLIDES_IN_WHEAT = Mistake(
    ["slide 12 north"], Term("Pushed that way, the card puts its wheat in your lane, and you have no Wheat.")
)
LOOP_AHEAD = Mistake(
    ["lay *"], Term("Your own raven has yet to pass there, so the loop would cost you two spaces too.")
)
ONLY_A_TIE = Mistake(
    ["fly *"],
    Term("If you fly first, you get home with only two cards, which is a tie. Make a run of wheat first."),
)
NO_WHEAT_RUN = Mistake(
    ["rotate *", "remove *"],
    Term("That does not join your two wheat spaces into one run. The forest between them has to go."),
)
