"""A tabu search that improves tables by swapping two players at a time."""

from itertools import combinations
from random import Random

from tournaments.pairing.players import Meetings, Tables

SeatCosts = list[dict[int, list[int]]]
"""What it costs to seat a player, by player, table size and seat. Never negative."""

MAX_STEPS = 3000
PATIENCE = 120
"""The search ends after this many swaps without a new best."""
_BARRED_STEPS = (2, 6)


def repeats_at(tables: Tables, meetings: Meetings) -> int:
    """A third meeting counts twice, a fourth three times, and so on."""
    return sum(meetings[a][b] for table in tables for a, b in combinations(table, 2))


def improve(tables: Tables, meetings: Meetings, rng: Random, seat_costs: SeatCosts | None = None) -> Tables:
    """The best tables found: those with the fewest repeats, and among them the cheapest seats."""
    # Places are numbered through all tables, and `sitting` says who is in each.
    sitting = [player for table in tables for player in table]
    table_of = [number for number, table in enumerate(tables) for _ in table]
    seats = [(len(table), seat) for table in tables for seat in range(len(table))]
    places = range(len(sitting))
    by_place = [[costs[size][seat] for size, seat in seats] for costs in seat_costs or ()]
    by_place = by_place or [[0] * len(places)] * len(places)
    repeat_unit = sum(map(max, by_place)) + 1
    # For each table and player, how often that player has met those who sit there.
    known = [[sum(counts) for counts in zip(*(meetings[p] for p in table), strict=True)] for table in tables]
    cost = repeats_at(tables, meetings) * repeat_unit + sum(by_place[p][i] for i, p in enumerate(sitting))
    best_cost, best, best_step = cost, sitting.copy(), 0
    barred_until = [[0] * len(places) for _ in places]

    for step in range(1, MAX_STEPS):
        if not best_cost or step - best_step > PATIENCE:
            break
        here = rng.choice([i for i, p in enumerate(sitting) if known[table_of[i]][p] or by_place[p][i]])
        a, own_table = sitting[here], table_of[here]
        a_met, a_costs, known_here = meetings[a], by_place[a], known[own_table]
        least: int | None = None
        choices: list[int] = []
        for there, b in enumerate(sitting):
            change = a_costs[there] - a_costs[here] + by_place[b][here] - by_place[b][there]
            if table_of[there] != own_table:
                known_there = known[table_of[there]]
                repeats = known_there[a] - known_there[b] + known_here[b] - known_here[a] - 2 * a_met[b]
                change += repeats * repeat_unit
            elif b == a or not seat_costs:
                continue
            if least is not None and change > least:
                continue
            if max(barred_until[a][there], barred_until[b][here]) < step or cost + change < best_cost:
                if change != least:
                    least, choices = change, []
                choices.append(there)
        if least is None:
            continue

        there = rng.choice(choices)
        b, other_table = sitting[there], table_of[there]
        sitting[here], sitting[there], cost = b, a, cost + least
        barred_until[a][here] = barred_until[b][there] = step + rng.randint(*_BARRED_STEPS)
        for table, leaves, comes in ((own_table, a, b), (other_table, b, a)):
            counts = zip(known[table], meetings[leaves], meetings[comes], strict=True)
            known[table] = [count - left + came for count, left, came in counts]
        if cost < best_cost:
            best_cost, best, best_step = cost, sitting.copy(), step

    order = iter(best)
    return [[next(order) for _ in table] for table in tables]
