"""The tables at which the network plays against itself."""

from random import Random

from catan.engine import RULES
from catan.game import CATASTROPHES, CLASSIC, DUEL
from catan.tuning.expert.simulator import Match, Simulator
from games.chance import QuickChance
from games.rules import Json

TABLES: list[tuple[float, int, Json]] = [
    (36, 4, CLASSIC),
    (6, 3, CLASSIC),
    (12, 2, DUEL),
    (2, 2, CLASSIC),
    (26, 4, CATASTROPHES),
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


def play_match(simulator: Simulator, variant_weight: float, seed: int) -> Match:
    """Tables with Catastrophes come `variant_weight` times as often as `TABLES` says."""
    shares = [share * (variant_weight if options["catastrophes"] else 1) for share, _, options in TABLES]
    random = Random(f"table {seed}")
    _, seats, options = random.choices(TABLES, shares)[0]
    options = options | {"deal": random.choice(("random", "balanced"))}
    if random.random() < ODD_RULES_SHARE:
        options |= {"target": random.randint(4, 16), "rounds": random.randint(10, 60)}
    return simulator.play(RULES.start(seats, options, QuickChance(random)), seed)
