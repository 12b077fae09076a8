"""Pig with a hard bot and an analyst that are as slow as a test wants: they wait for a file to appear."""

import os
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


class SlowAnalyst:
    def chances(self, state):
        wait_for_release("review")
        return [1 / len(state["banked"])] * len(state["banked"])

    def critique(self, observation, played, random):
        return None


GAME = replace(
    game.GAME, name="slow", bots={**game.GAME.bots, "hard": slow_bot}, ladders=[], analyst=SlowAnalyst()
)
