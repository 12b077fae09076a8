"""The entry of Odin's Ravens in the catalogue of games. Pure Python."""

from games.catalogue import Game, Ladder, Preset
from games.rules import Term
from ravens.bots.analyst import RavensAnalyst
from ravens.bots.coach import RavensCoach
from ravens.bots.levels import BOTS
from ravens.course.course import RavensCourse
from ravens.engine.rules import RULES

TITLE = Term("Odin's Ravens")
SUMMARY = Term("Race your raven round the world and home, with Loki's tricks to bend the path.")

GAME = Game(
    name="ravens",
    title=TITLE,
    summary=SUMMARY,
    rules=RULES,
    bots=BOTS,
    presets=(Preset("ravens", TITLE, SUMMARY, {}),),
    ladders=(Ladder("ravens", TITLE, {}),),
    analyst=RavensAnalyst(),
    course=RavensCourse(),
    coach=RavensCoach(),
)
