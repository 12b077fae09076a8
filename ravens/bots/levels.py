"""The bots by name."""

from games.catalogue import Bot
from ravens.bots.baseline import baseline
from ravens.bots.easy import easy
from ravens.bots.expert.bot import ExpertBot
from ravens.bots.planner import Effort
from ravens.bots.planning_bot import PlanningBot
from ravens.bots.weights import LOKI_WANTED

NORMAL = PlanningBot(Effort(depth=1, width=1), loki_wanted=(1, 1, 1))
HARD = PlanningBot(Effort(depth=4, width=5), loki_wanted=LOKI_WANTED)
EXPERT = ExpertBot()

BOTS: dict[str, Bot] = {"easy": easy, "normal": NORMAL, "hard": HARD, "expert": EXPERT, "baseline": baseline}
