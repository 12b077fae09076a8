"""The CPU time of reviewing a whole Odin's Ravens match: `python -m benchmarks.ravens_review`."""

import time
from random import Random
from statistics import fmean

from games.catalogue import Observation
from games.chance import QuickChance
from ravens.bots.analyst import RavensAnalyst
from ravens.bots.levels import BOTS
from ravens.engine.rules import RULES

MATCHES = 10


def review_seconds(seed: int) -> float:
    """`easy` plays `normal`; the chances are worked out at every move, and every move is judged."""
    random, analyst, spent = Random(seed), RavensAnalyst(), 0.0
    chance = QuickChance(random)
    state = RULES.start(2, {}, chance)
    while seats := RULES.to_act(state):
        seen = Observation.of(RULES, state, seats[0], [])
        move = BOTS[("easy", "normal")[seen.seat]](seen, random)
        started = time.process_time()
        analyst.chances(state)
        analyst.critique(seen, move, random)
        spent += time.process_time() - started
        RULES.apply(state, seen.seat, RULES.read_move(move), chance)
    return spent


if __name__ == "__main__":
    seconds = [review_seconds(seed) for seed in range(MATCHES)]
    print(f"{MATCHES} reviews: {fmean(seconds):.2f} s of CPU on average, {max(seconds):.2f} s at most.")
