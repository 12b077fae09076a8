"""Catan's bots and its match analyst. Start reading at `planning_bot`, or at `expert.bot`."""

from catan.bots.baseline import baseline
from catan.bots.levels import EASY, EXPERT, HARD, NORMAL
from catan.bots.review.analyst import CatanAnalyst
from catan.bots.review.coach import CatanCoach
from catan.bots.review.winning_chances import read_fitted
from games.catalogue import Bot

_FITTED = read_fitted()

BOTS: dict[str, Bot] = {"easy": EASY, "normal": NORMAL, "hard": HARD, "expert": EXPERT, "baseline": baseline}
ANALYST = CatanAnalyst(EXPERT, _FITTED["catan"], _FITTED["catastrophes"])
COACH = CatanCoach(ANALYST)
