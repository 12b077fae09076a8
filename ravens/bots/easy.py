"""A beginner: flies whenever it can, plans nothing, and notices only some of what a Loki card could do."""

from collections.abc import Sequence
from random import Random

from games.catalogue import Observation

MOVES_NOTICED = 3
LOKI_DRAW_CHANCE = 0.15


def easy(observation: Observation, random: Random) -> str:
    seat, view, legal = observation.seat, observation.view, observation.legal
    hand, previews = view["you"]["hand"], view["you"]["previews"]
    now: list[int] = [player["runs"] for player in view["players"]]

    def gain(move: str) -> int:
        runs: list[int] = previews[move]["runs"]
        return now[seat] - runs[seat] + runs[1 - seat] - now[1 - seat]

    def best_noticed(moves: Sequence[str]) -> str:
        return max(random.sample(moves, min(len(moves), MOVES_NOTICED)), key=gain)

    match view["phase"]:
        case "deal" | "draw":
            wants_loki = not view["players"][seat]["hand"]["loki"] and random.random() < LOKI_DRAW_CHANCE
            wanted = "draw loki" if wants_loki else "draw flight"
            return wanted if wanted in legal else legal[0]
        case "discard":
            return max(legal, key=lambda move: hand.count(move.split()[1]))
        case "loop":
            return max(legal, key=gain)
    if flights := [move for move in legal if move.startswith("fly")]:
        return random.choice(flights)
    harmless = [move for move, preview in previews.items() if preview["runs"][1 - seat] or view["last_turn"]]
    if harmless and gain(trick := best_noticed(harmless)) > 0:
        return trick
    if (
        "loop" in legal
        and view["players"][seat]["flown"] > 2
        and not view["last_turn"]
        and random.random() < 0.5
    ):
        return "loop"
    return "extra" if "extra" in legal else "end"
