"""Pig with a hard bot and an analyst that are as slow as a test wants: they wait for a file to appear.

Its normal bot crashes.
"""

import os
import sys
import time
from dataclasses import replace
from pathlib import Path

from tests.third_game import game


def wait_for_release(job):
    folder = Path(os.environ["SLOW_GAME_FOLDER"])
    with (folder / "started").open("a") as started:
        print(job, file=started)
    while not (folder / "released").exists():
        time.sleep(0.05)


def slow_bot(observation, random):
    wait_for_release(f"decision {observation.view['target']}")
    return "hold"


def crashing_bot(observation, random):
    """Ends the process that it runs in, in one of two ways."""
    if observation.view["target"] % 2:
        sys.exit(1)
    os._exit(1)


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
