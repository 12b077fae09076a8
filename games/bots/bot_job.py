"""One decision of a bot, in a form that is cheap to send to a child process. Pure Python."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import orjson

from games.catalogue import Bot, Observation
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
        observation = Observation(self.seat, self.view, self.legal, orjson.loads(self.events))
        return self.bot(observation, Random(self.seed))
