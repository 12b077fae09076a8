"""Swiss pairing for two seats, as a weighted matching. In an odd field, the bye is one more opponent.

Each aim outweighs all that follow it:

1. the fewest repeated opponents and repeated byes
2. in a small field, leaving the later rounds a way to avoid them too
3. a bye for a low score, as otherwise a lone leader would get it, which keeps the others' scores closest
4. the smallest sum of squared differences in score
5. starts shared evenly
6. a bye for a low rank, and then chance
"""

import heapq
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice
from random import Random

from tournaments.pairing import later_rounds as later
from tournaments.pairing.players import Meetings, Player, Tables, count_meetings

Pair = tuple[int, int]
Costs = Mapping[Pair, int]

FULL_GRAPH_UP_TO = 40
"""Matching among all pairs of 200 players takes seconds, so a larger field gets only likely pairs."""
LIKELY_OPPONENTS = 8
LOOK_AHEAD_UP_TO = 16
"""In a larger field everybody has yet to meet half of it in round nine, and then a pairing always exists."""
ALTERNATIVES = 20
_CHANCE = 64


def seat_players(players: Sequence[Player], rng: Random, later_rounds: int) -> Tables:
    meetings = count_meetings(players)
    if len(players) % 2:
        meetings = [[*row, player.byes] for row, player in zip(meetings, players, strict=True)]
        meetings.append([*(player.byes for player in players), 0])
    costs = _costs(players, meetings, rng)
    if len(meetings) <= LOOK_AHEAD_UP_TO:
        pairs = _match_looking_ahead(costs, meetings, later_rounds)
    elif len(meetings) <= FULL_GRAPH_UP_TO:
        pairs = _match(costs)
    else:
        pairs = _match_likely_pairs(costs, meetings, has_bye=len(players) % 2 == 1)
    return [_playing_order(players, pair, rng) for pair in pairs if pair[1] < len(players)]


def _extra_starts(player: Player) -> int:
    return sum(1 if seat == 0 else -1 for seat, _ in player.seats)


def _playing_order(players: Sequence[Player], pair: Pair, rng: Random) -> list[int]:
    def had_starts(index: int) -> tuple[int, bool, float]:
        seats = players[index].seats
        return _extra_starts(players[index]), bool(seats) and seats[-1][0] == 0, rng.random()

    return sorted(pair, key=had_starts)


def _costs(players: Sequence[Player], meetings: Meetings, rng: Random) -> Costs:
    """Whole numbers, because the matching is exact only with those."""
    count, lowest = len(players), min(player.score for player in players)
    scores = [round(100 * (player.score - lowest)) for player in players]
    starts = [_extra_starts(player) for player in players]
    spread = max(starts) - min(starts)
    # Each unit exceeds whatever the aims below it can add up to in a whole round.
    rank_unit = count * _CHANCE
    start_unit = rank_unit * (count + 1)
    score_unit = start_unit * count * (spread + 1)
    bye_unit = score_unit * count * (max(scores) ** 2 + 1)
    repeat_unit = bye_unit * (max(scores) + 1)
    costs = {
        (a, b): meetings[a][b] * repeat_unit
        + (scores[a] - scores[b]) ** 2 * score_unit
        + (spread - abs(starts[a] - starts[b])) * start_unit
        + int(rng.random() * _CHANCE)
        for a, b in combinations(range(count), 2)
    }
    if count % 2:
        for a in range(count):
            costs[a, count] = (
                meetings[a][count] * repeat_unit + scores[a] * bye_unit + (count - a) * rank_unit
            )
    return costs


def _match(costs: Costs) -> list[Pair]:
    """As many pairs as possible, at the least cost."""
    import networkx  # Importing it is slow, and most processes never pair anybody.

    graph: networkx.Graph[int] = networkx.Graph()
    ceiling = max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((a, b, ceiling - cost) for (a, b), cost in costs.items())
    return sorted((min(pair), max(pair)) for pair in networkx.max_weight_matching(graph, maxcardinality=True))


def _match_likely_pairs(costs: Costs, meetings: Meetings, *, has_bye: bool) -> list[Pair]:
    """Offers each player their cheapest opponents and the next in rank, and more if that forces a repeat."""
    size, width = len(meetings), LIKELY_OPPONENTS
    count = size - has_bye
    while width < count:
        likely = {(a, count) for a in range(count) if has_bye}
        for a in range(count):
            own = ((a, b) if a < b else (b, a) for b in range(count) if b != a)
            likely.update(heapq.nsmallest(width, own, key=costs.__getitem__))
            likely.update(islice(((a, b) for b in range(a + 1, count) if not meetings[a][b]), width // 2))
        pairs = _match({pair: costs[pair] for pair in sorted(likely)})
        if 2 * len(pairs) == size and not any(meetings[a][b] for a, b in pairs):
            return pairs
        width *= 4
    return _match(costs)


def _match_looking_ahead(costs: Costs, meetings: Meetings, later_rounds: int) -> list[Pair]:
    # Once everybody has met, a second cycle begins, in which those who have met least count as new.
    fewest = min(meetings[a][b] for a, b in costs)
    new = {pair: cost for pair, cost in costs.items() if meetings[pair[0]][pair[1]] == fewest}
    size = len(meetings)
    rounds = next((n for n in range(later_rounds, 0, -1) if later.can_play(new, size, n + 1)), 0)
    if rounds:
        for pairs in islice(_cheapest_first(new, size), ALTERNATIVES):
            if later.can_play(new.keys() - set(pairs), size, rounds):
                return pairs
    return _match(costs)


def _cheapest_first(costs: Costs, size: int) -> Iterator[list[Pair]]:
    """Every way to pair the whole field, by Murty's method."""
    queue: list[tuple[int, list[Pair], list[Pair], Costs]] = []

    def add(kept: list[Pair], allowed: Costs) -> None:
        pairs = sorted(kept + _match(allowed))
        if 2 * len(pairs) == size:
            heapq.heappush(queue, (sum(costs[pair] for pair in pairs), pairs, kept, allowed))

    add([], costs)
    while queue:
        _, pairs, kept, allowed = heapq.heappop(queue)
        yield pairs
        for pair in [pair for pair in pairs if pair not in kept]:
            add(kept, {other: cost for other, cost in allowed.items() if other != pair})
            kept = [*kept, pair]
            allowed = {other: cost for other, cost in allowed.items() if not set(other) & set(pair)}
