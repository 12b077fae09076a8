"""The three levels."""

from catan.bots.decision import Skill
from catan.bots.planning_bot import Player
from catan.bots.weights import Weights, read_tuned

BEGINNER = Skill(purchases=1, race_roads=1, foresees_setup=False, counts_cards=False, offers=1, haze=1.0)
REGULAR = Skill(purchases=2, race_roads=2, foresees_setup=False, counts_cards=False, offers=1, haze=0.15)
CHAMPION = Skill(purchases=8, race_roads=4, foresees_setup=True, counts_cards=True, offers=2, haze=0.0)

_RULES_OF_THUMB = Weights()
_NAIVE = Weights(leader=0.01, road_theft=0.01, road_defence=0.01, army=0.5, block=0.01, seven=0.1)
"""Minds its own business: it neither watches the leader nor fights for the awards."""
_TUNED = read_tuned()

EASY = Player(BEGINNER, _NAIVE, _NAIVE)
NORMAL = Player(REGULAR, _RULES_OF_THUMB, _RULES_OF_THUMB)
HARD = Player(CHAMPION, _TUNED["catan"], _TUNED["catastrophes"])
