"""Why the lessons refuse the moves that tempt a learner."""

from games.core.course import Mistake
from games.rules import Term

EARLY_END = Mistake(
    ["end"], Term("Ending your turn passes the dice on, and you still have something to do first.")
)
NEEDLESS_TRADE = Mistake(
    ["bank *", "offer *"], Term("You need no trade now: your hand already pays for this step.")
)
FEWER_DOTS = Mistake(
    ["settle *"], Term("Compare the dots: 5, 9 and 6 have 13 together, and yield three different resources.")
)
NO_WOOD_AND_WOOL = Mistake(
    ["settle *"],
    Term("You lack wood and wool, and that corner does not touch both the forest 4 and the pasture 8."),
)
ROAD_ELSEWHERE = Mistake(
    ["road *"], Term("That road does not lead to the corner where you will settle next.")
)
SPENDS_THE_SETTLEMENT = Mistake(
    ["road *", "buy"], Term("That would spend cards that you need for the settlement.")
)
NOT_ORE = Mistake(
    ["bank * wood", "bank * brick", "bank * wool", "bank * grain"],
    Term("Ore is all that you lack for the city, so ask for ore."),
)
HARBOUR_FIRST = Mistake(
    ["bank wool ore"],
    Term("A good trade, and it comes next. First try the bank's usual rate, with your four wood."),
)
OTHER_OFFER = Mistake(["offer *"], Term("Offer exactly one brick for one ore: your grain is for the city."))
NO_DEAL = Mistake(
    ["withdraw", "decline", "counter *"],
    Term("You could lose the ore that way, and one card for one is a good price."),
)
DISCARDS_THE_CITY = Mistake(
    ["discard *"], Term("You need all your grain and ore for a city. Discard wood, brick and wool.")
)
BLOCKS_OWN_HEX = Mistake(
    ["robber B2*", "robber C[234]*", "robber D4*"],
    Term("You have built at that hex, so the robber would block your own income."),
)
ROBS_NOBODY = Mistake(
    ["robber ??"], Term("No rival has built at that hex, so you would block nobody and steal nothing.")
)
ROLLS_FIRST = Mistake(
    ["roll"], Term("If you roll a 6 while the robber is there, you get no ore. Play the knight first.")
)
NEW_BRANCH = Mistake(
    ["road *"], Term("That starts a new branch. Continuing a road takes you further, and makes it longer.")
)
NOT_GRAIN = Mistake(["bank *"], Term("Grain is all that you lack for the settlement, so ask for grain."))
NOT_WOOD = Mistake(["bank *"], Term("Wood is all that you lack for the road, so ask for wood."))
GAP_STAYS = Mistake(["road *"], Term("That leaves the gap open, so your city stays cut off from the sea."))
INLAND_CITY = Mistake(
    ["city *"],
    Term("That settlement touches hexes that border no water, so an epidemic could destroy a city there."),
)
SAFE_CITY = Mistake(
    ["vaccinate *"],
    Term("Both hexes of that city border water, so no epidemic can reach it. A vaccination would be wasted."),
)
ROAD_FOR_DIKE = Mistake(["road *"], Term("A road holds back no water. Only dikes close the bay."))
BAY_STAYS_OPEN = Mistake(
    ["dike *"], Term("That dike is not on the bay's last open side, so no land would rise.")
)
NO_WAY_TO_WATER = Mistake(
    ["road *"], Term("That road does not join your city to the sea, so you still could not irrigate.")
)
SPENDS_THE_FOREST = Mistake(
    ["road *"], Term("A road would take one of the 2 wood that the new forest needs.")
)
