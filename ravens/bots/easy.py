"""A beginner: plans nothing, overlooks some pairs, and notices only a little of what Loki could do."""

from collections.abc import Sequence
from random import Random

from games.catalogue import Observation

MOVES_NOTICED = 3
LOKI_DRAW_CHANCE = 0.15
LOOP_CHANCE = 0.5
PAIR_MISSED_CHANCE = 0.4
ALERT_RUNS = 4
"""With this many runs left or fewer, the bot never overlooks a pair."""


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
    if flight_moves := [move for move in legal if move.startswith("fly")]:
        is_pair = len(flight_moves[0].split()) == 3
        if not (is_pair and now[seat] > ALERT_RUNS and random.random() < PAIR_MISSED_CHANCE):
            return random.choice(flight_moves)
    loki_moves = [move for move in previews if move not in flight_moves]
    harmless = [move for move in loki_moves if previews[move]["runs"][1 - seat] or view["last_turn"]]
    if harmless and gain(loki_move := best_noticed(harmless)) > 0:
        return loki_move
    can_hinder = view["players"][seat]["flown"] > 2 and not view["last_turn"]
    if "loop" in legal and can_hinder and random.random() < LOOP_CHANCE:
        return "loop"
    return "extra" if "extra" in legal else "end"
