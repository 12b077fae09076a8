"""One decision of a bot, in a form that is cheap to send to a child process. Pure Python."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import orjson

from games.catalogue import Bot, Observation
from games.core.coach import Coach
from games.rules import Json


class BotJob(NamedTuple):
    """Holds only what the seat may know."""

    bot: Bot
    seat: int
    view: Json
    legal: Sequence[str]
    events: bytes
    """A JSON list. Only the process that thinks pays for reading it."""
    seed: bytes

    def run(self) -> str:
        return self.bot(self._observation(), Random(self.seed))

    def run_with_reason(self, coach: Coach | None) -> tuple[str, Json | None]:
        observation = self._observation()
        move = self.bot(observation, Random(self.seed))
        return move, coach.reason(observation, move) if coach else None

    def _observation(self) -> Observation:
        return Observation(self.seat, self.view, self.legal, orjson.loads(self.events))
