"""The four levels of Catan's house bots."""

from catan.bots.decision import Skill
from catan.bots.expert.bot import ExpertBot
from catan.bots.planning_bot import PlanningBot
from catan.bots.weights import PLAIN_PREVENTION, Weights, read_tuned

EASY_SKILL = Skill(
    planned_purchases=1, race_roads=1, foresees_setup=False, counts_cards=False, offers=1, noise=1.0
)
NORMAL_SKILL = Skill(
    planned_purchases=2,
    race_roads=2,
    foresees_setup=False,
    counts_cards=False,
    offers=1,
    noise=0.15,
    plans_prevention=True,
)
HARD_SKILL = Skill(
    planned_purchases=8,
    race_roads=4,
    foresees_setup=True,
    counts_cards=True,
    offers=2,
    noise=0.0,
    plans_prevention=True,
)

_RULES_OF_THUMB = Weights()
_NAIVE = Weights(
    leader=0.01,
    road_award_taken=0.01,
    road_defence=0.01,
    army=0.5,
    blocking=0.01,
    discard_risk=0.1,
    **PLAIN_PREVENTION,
)
"""Weights that mostly ignore the leader and the two awards."""
_TUNED = read_tuned()

EASY = PlanningBot(EASY_SKILL, _NAIVE, _NAIVE)
NORMAL = PlanningBot(NORMAL_SKILL, _RULES_OF_THUMB, _RULES_OF_THUMB)
HARD = PlanningBot(HARD_SKILL, _TUNED["catan"], _TUNED["catastrophes"])
EXPERT = ExpertBot(HARD)
