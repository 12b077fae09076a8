"""Catan's bots and its match analyst. `planning_bot` is the place to start reading."""

from catan.bots.baseline import baseline
from catan.bots.levels import EASY, HARD, NORMAL
from catan.bots.review.analyst import CatanAnalyst
from catan.bots.review.coach import CatanCoach
from catan.bots.review.winning_chances import read_fitted
from games.catalogue import Bot

_FITTED = read_fitted()

BOTS: dict[str, Bot] = {"easy": EASY, "normal": NORMAL, "hard": HARD, "baseline": baseline}
ANALYST = CatanAnalyst(HARD, _FITTED["catan"], _FITTED["catastrophes"])
COACH = CatanCoach(ANALYST)
