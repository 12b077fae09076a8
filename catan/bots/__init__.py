"""Catan's bots and its match analyst. Start reading at `planning_bot`, or at `expert.bot`."""

from catan.bots.baseline import baseline
from catan.bots.levels import EASY, EXPERT, HARD, NORMAL
from catan.bots.review.analyst import CatanAnalyst
from catan.bots.review.coach import CatanCoach
from games.catalogue import Bot

BOTS: dict[str, Bot] = {"easy": EASY, "normal": NORMAL, "hard": HARD, "expert": EXPERT, "baseline": baseline}
ANALYST = CatanAnalyst(EXPERT)
COACH = CatanCoach(ANALYST)
