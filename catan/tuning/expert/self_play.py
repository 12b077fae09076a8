"""Matches of the network against itself, noted down for learning."""

from math import log
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from catan.bots.expert.evaluator import Evaluator, result_of
from catan.bots.expert.features.rows import FEATURES, Rows
from catan.bots.expert.playout import Playout
from catan.bots.expert.turn_search import Plan
from catan.engine import RULES
from catan.game import CATASTROPHES, CLASSIC, DUEL
from games.chance import QuickChance
from games.core.network import Floats, Network
from games.rules import Json

TABLES: list[tuple[float, int, Json]] = [
    (36, 4, CLASSIC),
    (6, 3, CLASSIC),
    (14, 2, DUEL),
    (2, 2, CLASSIC),
    (22, 4, CATASTROPHES),
    (3, 3, CATASTROPHES),
    (2, 2, CATASTROPHES),
    (6, 4, CATASTROPHES | {"layout": "island"}),
    (2, 3, CATASTROPHES | {"layout": "island"}),
    (1, 5, CLASSIC | {"size": "large"}),
    (1, 6, CLASSIC | {"size": "large"}),
    (0.5, 5, CATASTROPHES | {"size": "large"}),
]
"""How often each kind of table is played, with its seats and options."""
ODD_RULES_SHARE = 0.08
TRIAL_SHARE = 0.04
"""The share of turns in which a seat tries another kind of move than the best, to learn what it is worth."""
NOISE, SETUP_NOISE = 0.015, 0.06
"""The spread of the noise on the logarithm of each plan's value."""


class Match(NamedTuple):
    rows: NDArray[np.float16]
    """By turn, seat and feature."""
    luck: Floats
    """What luck and trial moves added to each seat's chance in each turn."""
    result: Floats


class ExploringPlayout(Playout):
    def choose(self, plans: list[Plan]) -> Plan:
        random = self.random
        if len(plans) == 1 or plans[0].value >= 1:
            return plans[0]
        if random.random() < TRIAL_SHARE:
            by_kind = {plan.moves[-1].kind if plan.moves else "end": plan for plan in reversed(plans)}
            chosen = random.choice(list(by_kind.values()))
        else:
            spread = SETUP_NOISE if self.state.phase == "setup" else NOISE
            chosen = max(plans[:6], key=lambda plan: log(plan.value + 1e-12) + random.gauss(0, spread))
        self.luck += chosen.chances - plans[0].chances
        return chosen


def play_match(network: Network, seed: int) -> Match:
    random = Random(f"table {seed}")
    _, seats, options = random.choices(TABLES, [share for share, _, _ in TABLES])[0]
    options = options | {"deal": random.choice(("random", "balanced"))}
    if random.random() < ODD_RULES_SHARE:
        options |= {"target": random.randint(5, 14), "rounds": random.randint(10, 60)}
    state = RULES.start(seats, options, QuickChance(random))
    playout = ExploringPlayout(Evaluator(network), state, seed)
    rows, luck = [], []
    while state.phase != "over":
        rows.append(Rows(state).all())
        playout.luck = np.zeros(seats)
        playout.play_turn()
        luck.append(playout.luck)
    features = np.frombuffer(b"".join(rows), np.float32).reshape(len(rows), seats, FEATURES)
    return Match(features.astype(np.float16), np.array(luck, np.float32), result_of(state).astype(np.float32))
