"""What an early and a late move of one long Catan match cost, on a throw-away PostgreSQL."""

import os
import tempfile
import time
from random import Random
from statistics import median

import django

from tests.harness.site import Site

STARTS = (20, 2000)
SAMPLE = 200


def measure() -> list[tuple[float, float]]:
    """Median milliseconds from each start on: a move, and a snapshot for a socket that connects."""
    from accounts.models import User
    from benchmarks.fixtures import CLOCK
    from games.catalogue import GAMES
    from games.matches import actions, presentation, store
    from tests.harness.playing import start_match

    players = [User.objects.create(username=f"player{number}") for number in range(4)]
    options = {"target": 22, "rounds": 500}
    match = start_match(game=GAMES["catan"], options=options, clock=CLOCK, players=players, ladder="")
    random, costs = Random(1), []
    while match.version < STARTS[-1] + SAMPLE:
        seat = match.rules.to_act(match.state)[0]
        user_id = match.seat_list[seat].user_id
        request = {
            "move": random.choice(match.rules.legal_texts(match.state, seat)),
            "version": match.version,
        }
        began = time.perf_counter()
        match = actions.make_move(match_id=match.id, user_id=user_id, request=request)
        moved = time.perf_counter()
        presentation.snapshot_frame(store.load(match.id), user_id)
        costs.append((1000 * (moved - began), 1000 * (time.perf_counter() - moved)))
    samples = [costs[start : start + SAMPLE] for start in STARTS]
    return [(median(move for move, _ in sample), median(snap for _, snap in sample)) for sample in samples]


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    with tempfile.TemporaryDirectory() as folder, Site(folder, cluster=True) as site:
        for first, (move, snapshot) in zip(STARTS, site.call(measure), strict=True):
            print(f"Moves {first} to {first + SAMPLE}: a move {move:.2f} ms, a snapshot {snapshot:.2f} ms")
