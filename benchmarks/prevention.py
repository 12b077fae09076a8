"""What each kind of prevention is worth to `hard`: `python -m benchmarks.prevention island`.

Four `hard` bots play a match. Where a ban on one kind would first change a seat's move, a copy of the match
is played on under that ban, with the same dice. If that never happens, the difference is exactly 0.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from catan.bots.levels import HARD
from catan.bots.planning.prevention import add_prevention
from catan.bots.planning.purchases import Purchases
from catan.engine import RULES
from catan.engine.options import LAYOUTS
from games.bots.arena import Memory
from games.bots.arena_report import Z_95
from games.catalogue import Observation
from games.chance import item_at
from games.rules import Event, Json

KINDS = ("irrigate", "afforest", "vaccinate", "dike")
SEATS = 4


class SeparateChance:
    """The dice and each kind of draw have their own streams, so an extra draw changes no roll."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._streams: dict[str, Random] = {}

    def _fraction(self, stream: str) -> float:
        if stream not in self._streams:
            self._streams[stream] = Random(f"{stream} {self._seed}")
        return self._streams[stream].random()

    def pick(self, names: Sequence[str], counts: Sequence[int]) -> int:
        return item_at(int(self._fraction(names[0]) * sum(counts)), counts)

    def die(self) -> int:
        return int(self._fraction("dice") * 6) + 1


class Outcome(NamedTuple):
    win: float
    lead: float
    """The seat's points less the mean of its rivals'."""


class Match:
    def __init__(self, options: Json, seed: int) -> None:
        self.chance, self.memory = SeparateChance(seed), Memory(SEATS)
        self.state = RULES.start(SEATS, options, self.chance)

    def copy(self) -> "Match":
        return deepcopy(self, {id(self.state): self.state.copy()})

    def next_decision(self) -> Observation | None:
        if not (ready := RULES.ready_seats(self.state)):
            return None
        seat, state = ready[0], self.state
        return Observation(
            seat, RULES.view(state, seat), RULES.listed_moves(state, seat).texts, self.memory.of(seat)
        )

    def play(self, seat: int, text: str) -> None:
        events: list[Event] = []
        RULES.apply(self.state, seat, RULES.read_move_for(self.state, text), self.chance, events)
        self.memory.add(events)

    def outcome(self, seat: int) -> Outcome:
        places, points = RULES.standing(self.state), RULES.points(self.state)
        return Outcome(
            (places[seat] == 1) / places.count(1), points[seat] - (sum(points) - points[seat]) / (SEATS - 1)
        )


def choose(seen: Observation, forbidden: str = "") -> str:
    """`hard`'s move, if it may neither play nor plan one kind. It uses no randomness."""
    legal = [text for text in seen.legal if text.split()[0] != forbidden]
    bot = replace(HARD, skill=HARD.skill._replace(forbidden=forbidden))
    return bot(seen._replace(legal=legal), Random(0))


def play_without(match: Match, seat: int, kind: str) -> Outcome:
    while seen := match.next_decision():
        match.play(seen.seat, choose(seen, kind if seen.seat == seat else ""))
    return match.outcome(seat)


def kinds_planned(seen: Observation) -> set[str]:
    """Forbidding any other kind changes nothing in the bot's plans."""
    if len(seen.legal) == 1 and seen.view["phase"] == "roll":
        return set()
    purchases = Purchases()
    add_prevention(purchases, HARD.decision_for(seen).economy)
    return {purchase.kind for purchase in purchases.items}


@dataclass
class Comparison:
    """One seed's matches."""

    played: Counter[str] = field(default_factory=Counter)
    gains: dict[tuple[str, int], Outcome] = field(default_factory=dict)
    """For each kind and seat where the ban changed a move: the free outcome less the one under the ban."""


def compare(options: Json, seed: int) -> Comparison:
    match, found = Match(options, seed), Comparison()
    banned: dict[tuple[str, int], Outcome] = {}
    while seen := match.next_decision():
        text = choose(seen)
        found.played[text.split()[0]] += 1
        for kind in {text.split()[0], *kinds_planned(seen)}.intersection(KINDS):
            if (kind, seen.seat) not in banned and choose(seen, kind) != text:
                banned[kind, seen.seat] = play_without(match.copy(), seen.seat, kind)
        match.play(seen.seat, text)
    for (kind, seat), without in banned.items():
        free = match.outcome(seat)
        found.gains[kind, seat] = Outcome(free.win - without.win, free.lead - without.lead)
    return found


def mean_with_margin(totals: Sequence[float], counts: Sequence[int]) -> tuple[float, float]:
    """The mean for a seat, and its 95% margin. A seed is one sample, because its seats share a match."""
    mean = sum(totals) / sum(counts)
    squares = sum((total - mean * count) ** 2 for total, count in zip(totals, counts, strict=True))
    samples = sum(map(bool, counts))
    return mean, Z_95 * sqrt(squares * samples / (samples - 1)) / sum(counts)


def report(kind: str, comparisons: Sequence[Comparison]) -> str:
    gains = [[gain for (banned, _), gain in each.gains.items() if banned == kind] for each in comparisons]
    changed = [len(each) for each in gains]
    cells = [kind, f"{fmean(each.played[kind] for each in comparisons):.2f}", str(sum(changed))]
    if sum(map(bool, changed)) < 10:
        return " | ".join([*cells, "too few matches for an interval"])
    wins = [100 * sum(gain.win for gain in each) for each in gains]
    leads = [sum(gain.lead for gain in each) for each in gains]
    cells.append("{:+.1f} ± {:.1f}".format(*mean_with_margin(wins, [SEATS] * len(gains))))
    cells.append("{:+.1f} ± {:.1f}".format(*mean_with_margin(wins, changed)))
    cells.append("{:+.2f} ± {:.2f}".format(*mean_with_margin(leads, changed)))
    return " | ".join(cells)


def main() -> None:
    parser = ArgumentParser("python -m benchmarks.prevention", description=__doc__)
    parser.add_argument("layout", choices=LAYOUTS)
    parser.add_argument("--games", type=int, default=300, help="how many seeds (default: 300)")
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    given = parser.parse_args()
    if given.games < 1:
        parser.error("--games must be 1 or more.")
    options = RULES.check_options({"catastrophes": True, "layout": given.layout, "deal": "balanced"})
    comparisons = []
    # Ctrl-C reports the seeds played so far.
    with suppress(KeyboardInterrupt):
        for seed in tqdm(range(given.seed, given.seed + given.games)):
            comparisons.append(compare(options, seed))
    if not comparisons:
        return
    print(f"{len(comparisons)} seeds from {given.seed}, {given.layout}")
    print("move | played a match | seats changed | win rate, all seats | win rate, changed | lead, changed")
    for kind in KINDS:
        print(report(kind, comparisons))


if __name__ == "__main__":
    main()
