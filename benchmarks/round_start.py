"""How long other people's moves take while a tournament of 200 pairs and starts each of its rounds.

Run `python -m benchmarks.round_start`. The field is simulated in a process of its own.
"""

import argparse
import asyncio
import multiprocessing
import os
import tempfile
import time
from bisect import bisect
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from typing import Any

import django
import httpx

from benchmarks.delays import spread
from benchmarks.round_start_field import follow_round
from benchmarks.socket_match import SocketMatch
from tests.harness.site import Site

PLAYERS = 200
OTHER_MATCHES = 10
MOVES_A_SECOND = 40
QUIET_SECONDS = 2
BREAK_SECONDS = 30
PHASES = ("before", "the break", "pairing and seating", "afterwards")


def create(game: str, rounds: int, user_ids: list[int]) -> str:
    """For `Site.call`, like the next."""
    from accounts.models import User
    from games.catalogue import GAMES
    from games.core.clocks import PRESETS
    from tournaments import creation, entries, organising

    users = list(User.objects.filter(pk__in=user_ids).order_by("pk"))
    settings = {"name": "Benchmark", "rounds": rounds, "rated": True, "break_seconds": BREAK_SECONDS}
    made = creation.create(organiser=users[0], game=GAMES[game], clock=PRESETS["standard"], **settings)  # type: ignore[arg-type]
    for user in users:
        entries.join(tournament_id=made.id, user=user)
    organising.start(tournament_id=made.id, user=users[0])
    organising.set_paused(tournament_id=made.id, user=users[0], paused=True)
    return made.id


def finish_round(tournament_id: str) -> None:
    """Random players resign. The tournament is paused, so that the next round waits to be measured."""
    from games.matches import actions
    from games.models import Seat
    from tournaments.models import Tournament
    from tournaments.running import rounds

    Tournament.objects.filter(pk=tournament_id).update(paused=True)
    seats = Seat.objects.filter(active=True, match__source_id=tournament_id)
    for seat in seats.order_by("?"):
        if seats.filter(pk=seat.pk).exists() and seat.user_id:
            actions.resign(match_id=seat.match_id, user_id=seat.user_id)
    rounds.advance(tournament_id)


def resume(url: str, tournament_id: str, session: str) -> None:
    """As the organiser. This begins the break, and tells the field of it."""
    token = "c" * 32
    headers = {"Cookie": f"sessionid={session}; csrftoken={token}", "X-CSRFToken": token}
    route = f"{url}/api/v1/tournaments/{tournament_id}/resume/"
    # Loading certificates would hold up this process, which times the moves.
    httpx.post(route, headers=headers, trust_env=False, verify=False).raise_for_status()


async def seat_others(site: Any) -> list[SocketMatch]:
    from benchmarks import fixtures

    tables = [SocketMatch(seed) for seed in range(OTHER_MATCHES)]
    for table in tables:
        four = site.call(fixtures.make_players, 4)
        [match_id] = site.call(fixtures.begin, [("catan", [user_id for user_id, _ in four])])
        await table.connect(match_id, [(site.url, session) for _, session in four])
    return tables


async def play_until(tables: list[SocketMatch], done: "asyncio.Future[Any]") -> list[tuple[float, float]]:
    """When each move was sent, and how long the last of the other seats waited for it."""
    moves: list[tuple[float, float]] = []

    async def play(index: int, table: SocketMatch) -> None:
        await asyncio.sleep(index / MOVES_A_SECOND)
        while not done.done() and not table.has_ended:
            moves.append((time.monotonic(), max(await table.move())))
            await asyncio.sleep(len(tables) / MOVES_A_SECOND)

    await asyncio.gather(*map(play, count(), tables))
    return moves


async def measure(site: Any, game: str, rounds: int, arriving: bool) -> None:
    from benchmarks import fixtures

    field = site.call(fixtures.make_players, PLAYERS)
    sessions = [session for _, session in field]
    tournament_id = site.call(create, game, rounds, [user_id for user_id, _ in field])
    loop, spawn = asyncio.get_running_loop(), multiprocessing.get_context("spawn")
    delays: dict[str, list[float]] = {phase: [] for phase in PHASES}
    durations = []
    with ProcessPoolExecutor(1, spawn) as process, spawn.Manager() as manager:
        for _ in range(rounds):
            tables, connected = await seat_others(site), manager.Event()
            following = loop.run_in_executor(
                process, follow_round, site.url, tournament_id, sessions, connected, arriving
            )
            while not (connected.is_set() or following.done()):
                await asyncio.sleep(0.2)
            await asyncio.sleep(1)
            playing = asyncio.create_task(play_until(tables, following))
            await asyncio.sleep(QUIET_SECONDS)
            began = time.monotonic()
            await asyncio.to_thread(resume, site.url, tournament_id, sessions[0])
            limits = began, began + BREAK_SECONDS, await following
            durations.append(limits[2] - limits[1])
            for sent, delay in await playing:
                delays[PHASES[bisect(limits, sent)]].append(delay)
            for table in tables:
                table.disconnect()
            site.call(finish_round, tournament_id)
    assert (
        httpx.get(f"{site.url}/api/v1/tournaments/{tournament_id}/", trust_env=False).json()["status"]
        == "over"
    )
    print(f"  {game}: all {PLAYERS} were called after {min(durations):.1f} to {max(durations):.1f} s")
    for phase, seconds in delays.items():
        print(f"    moves, {phase}: {spread(seconds)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--only", choices=("embedded", "cluster"))
    parser.add_argument("--arriving", action="store_true", help="the players also go to their tables")
    arguments = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    for kind in [arguments.only] if arguments.only else ("embedded", "cluster"):
        print(f"{kind}:")
        for game in ("ravens", "catan"):
            with tempfile.TemporaryDirectory() as folder, Site(folder, cluster=kind == "cluster") as site:
                asyncio.run(measure(site, game, arguments.rounds, arguments.arriving))


if __name__ == "__main__":
    main()
