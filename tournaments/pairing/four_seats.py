"""Tables of four, with threes to make up the number. Scores take no part.

Each aim outweighs all that follow it:

1. the fewest repeated opponents
2. in a small field, the fewest that the next round will need
3. seats that the players have had least often
4. tables of three for those who have had the fewest

No fast method is sure to find the best tables, so this is a search with a fixed number of steps.
"""

from collections.abc import Sequence
from itertools import permutations
from random import Random

from tournaments.pairing.players import Meetings, Player, Tables, count_meetings
from tournaments.pairing.table_search import SeatCosts, improve, repeats_at

SMALL_FIELD = 32
"""Up to here, good tables are rare enough to be worth several searches."""
SEARCHES = 30


def table_sizes(count: int) -> list[int]:
    """Five players cannot all be seated."""
    threes = -count % 4
    return [4] if count == 5 else [4] * ((count - 3 * threes) // 4) + [3] * threes


def seat_players(players: Sequence[Player], rng: Random, later_rounds: int) -> Tables:
    meetings, seat_costs = count_meetings(players), _seat_costs(players)
    if len(players) <= 5:
        return [_single_table(players, meetings, seat_costs, rng)]
    is_small = len(players) <= SMALL_FIELD
    found: list[tuple[tuple[int, int, int], Tables]] = []
    for _ in range(SEARCHES if is_small else 1):
        tables = improve(_with_few_repeats(meetings, rng), meetings, rng, seat_costs)
        next_repeats = _repeats_after(tables, meetings, rng) if is_small and later_rounds else 0
        cost = repeats_at(tables, meetings), next_repeats, _cost_of_seats(tables, seat_costs)
        found.append((cost, tables))
        if not any(cost):
            break
    return min(found)[1]


def _seat_costs(players: Sequence[Player]) -> SeatCosts:
    threes = [sum(size == 3 for _, size in player.seats) for player in players]
    # So many have to sit at threes that those with up to this number cannot all be spared.
    fair = sorted(threes)[max(0, 3 * table_sizes(len(players)).count(3) - 1)]
    seat_unit = len(players) * max(threes) + 1
    costs = []
    for player, own_threes in zip(players, threes, strict=True):
        had = [sum(earlier == seat for earlier, _ in player.seats) for seat in range(4)]
        by_seat = [(times - min(had)) * seat_unit for times in had]
        costs.append(
            {
                3: [cost + max(0, own_threes - fair) for cost in by_seat],
                4: [cost + max(0, fair - own_threes) for cost in by_seat],
            }
        )
    return costs


def _cost_of_seats(tables: Tables, seat_costs: SeatCosts) -> int:
    return sum(seat_costs[player][len(table)][seat] for table in tables for seat, player in enumerate(table))


def _single_table(
    players: Sequence[Player], meetings: Meetings, seat_costs: SeatCosts, rng: Random
) -> list[int]:
    def cost(table: list[int]) -> tuple[int, ...]:
        byes = sum(player.byes for index, player in enumerate(players) if index not in table)
        # The smallest sum of indexes leaves the bye to the lowest rank.
        return byes, repeats_at([table], meetings), _cost_of_seats([table], seat_costs), sum(table)

    tables = [list(table) for table in permutations(range(len(players)), min(4, len(players)))]
    rng.shuffle(tables)
    return min(tables, key=cost)


def _with_few_repeats(meetings: Meetings, rng: Random) -> Tables:
    waiting = rng.sample(range(len(meetings)), len(meetings))
    return improve(
        [[waiting.pop() for _ in range(size)] for size in table_sizes(len(waiting))], meetings, rng
    )


def _repeats_after(tables: Tables, meetings: Meetings, rng: Random) -> int:
    """How many repeats the round after these tables would probably have."""
    then = [row.copy() for row in meetings]
    for table in tables:
        for a, b in permutations(table, 2):
            then[a][b] += 1
    return repeats_at(_with_few_repeats(then, rng), then)
