"""The three levels."""

from catan.bots.mind import Skill
from catan.bots.player import Player
from catan.bots.weights import Weights, read_tuned

BEGINNER = Skill(purchases=1, race_roads=1, foresees_setup=False, counts_cards=False, offers=1, haze=0.7)
REGULAR = Skill(purchases=2, race_roads=2, foresees_setup=False, counts_cards=False, offers=1, haze=0.15)
CHAMPION = Skill(purchases=8, race_roads=4, foresees_setup=True, counts_cards=True, offers=2, haze=0.0)

_RULES_OF_THUMB = Weights()
_TUNED = read_tuned()

EASY = Player(BEGINNER, _RULES_OF_THUMB, _RULES_OF_THUMB)
NORMAL = Player(REGULAR, _RULES_OF_THUMB, _RULES_OF_THUMB)
HARD = Player(CHAMPION, _TUNED["catan"], _TUNED["catastrophes"])
