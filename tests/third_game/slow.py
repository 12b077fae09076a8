"""Pig with a hard bot and an analyst that are as slow as a test wants: they wait for a file to appear.

Its normal bot crashes. A variant has an expert too, which notes the effort of each decision.
"""

import os
import sys
import time
from dataclasses import dataclass, replace
from pathlib import Path

from tests.third_game import game


def note_start(job):
    with Path(os.environ["SLOW_GAME_FOLDER"], "started").open("a") as started:
        print(job, file=started)


def wait_for_release(job):
    note_start(job)
    while not Path(os.environ["SLOW_GAME_FOLDER"], "released").exists():
        time.sleep(0.05)


def slow_bot(observation, random):
    wait_for_release(f"decision {observation.view['target']}")
    return "hold"


def crashing_bot(observation, random):
    """Ends the process that it runs in, in one of two ways."""
    if observation.view["target"] % 2:
        sys.exit(1)
    os._exit(1)


@dataclass(frozen=True)
class Expert:
    effort: float = 1

    def __call__(self, observation, random):
        note_start(f"effort {self.effort:.2f}")
        return "hold"

    def with_effort(self, effort):
        return Expert(effort)


class SlowAnalyst:
    def chances(self, state):
        wait_for_release("review")
        return [1 / len(state["banked"])] * len(state["banked"])

    def critique(self, observation, played, random):
        return None


GAME = replace(
    game.GAME,
    name="slow",
    bots={**game.GAME.bots, "normal": crashing_bot, "hard": slow_bot},
    ladders=[],
    analyst=SlowAnalyst(),
)
WITH_EXPERT = replace(GAME, name="clever", bots={**GAME.bots, "expert": Expert()})
