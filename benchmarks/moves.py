"""Stored and broadcast moves for each second of server CPU, beside boardgame.io with bgio-postgres."""

import argparse
import asyncio
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Any

import django
import psycopg

from benchmarks.resource_usage import cpu_seconds
from benchmarks.socket_match import SocketMatch
from tests.harness.processes import Process, free_port
from tests.harness.site import Site

SOURCE = Path(__file__).parent / "boardgame"
PEER = Path(__file__).parent / ".peers" / "boardgame"
MATCHES = 50
WARM_UP_MOVES = 16
MOVES_A_ROUND = 8
ROUNDS = 5


def install_peer() -> None:
    PEER.mkdir(parents=True, exist_ok=True)
    for file in SOURCE.iterdir():
        shutil.copy(file, PEER)
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "install", "--silent", "--ignore-scripts"], cwd=PEER, check=True)


async def seat_ours(site: Any) -> list[SocketMatch]:
    from benchmarks import fixtures

    players = site.call(fixtures.make_players, 4 * MATCHES)
    fours = [players[start : start + 4] for start in range(0, len(players), 4)]
    ids = site.call(fixtures.begin, [("catan", [user_id for user_id, _ in four]) for four in fours])
    tables = [SocketMatch(seed) for seed in range(MATCHES)]
    for table, match_id, four in zip(tables, ids, fours, strict=True):
        await table.connect(match_id, [(site.url, session) for _, session in four])
    return tables


def start_peer(site: Any, stack: ExitStack) -> tuple[Any, "subprocess.Popen[str]"]:
    """Its server, on a database of its own in the same PostgreSQL, and its players."""
    from benchmarks import fixtures

    with psycopg.connect(site.services.database_url, autocommit=True) as database:
        database.execute("CREATE DATABASE peer")
    state, port = site.folder / "state.json", free_port()
    state.write_text(json.dumps(site.call(fixtures.catan_state, WARM_UP_MOVES + MOVES_A_ROUND * ROUNDS // 2)))

    def listens() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    options: dict[str, Any] = {"cwd": PEER, "env": {**os.environ, "NODE_ENV": "production"}}
    database_url = site.services.database_url.removesuffix("postgres") + "peer"
    server = Process(
        ["node", "peer.cjs", "serve", port, database_url, state], site.folder / "peer.log", listens, **options
    )
    stack.callback(server.stop)
    server.start()
    command = ["node", "peer.cjs", "play", str(port), str(MATCHES)]
    players = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, **options)
    return server, stack.enter_context(players)


async def compare(site: Any, stack: ExitStack) -> None:
    server, players = start_peer(site, stack)
    tables = await seat_ours(site)
    assert players.stdout
    replies = players.stdout
    await asyncio.to_thread(replies.readline)

    async def play_ours(moves: int) -> None:
        async def play_on(table: SocketMatch) -> None:
            for _ in range(moves):
                await table.move()

        await asyncio.gather(*map(play_on, tables))

    async def play_theirs(moves: int) -> None:
        print(moves, file=players.stdin, flush=True)
        if await asyncio.to_thread(replies.readline) != "done\n":
            sys.exit("The peer's players failed.")

    async def cost(play: Callable[[int], Awaitable[None]], *servers: Any) -> tuple[float, float]:
        """Milliseconds of CPU a move: the servers', and PostgreSQL's."""
        before = cpu_seconds(*servers), cpu_seconds(site.services.postgres)
        await play(MOVES_A_ROUND)
        each = 1000 / (MATCHES * MOVES_A_ROUND)
        return (cpu_seconds(*servers) - before[0]) * each, (
            cpu_seconds(site.services.postgres) - before[1]
        ) * each

    await play_ours(WARM_UP_MOVES)
    await play_theirs(WARM_UP_MOVES)
    our_servers = (*site.webs, site.services.redis, site.worker, site.beat)
    rounds = [(await cost(play_ours, *our_servers), await cost(play_theirs, server)) for _ in range(ROUNDS)]
    for table in tables:
        table.disconnect()

    print(f"{MATCHES} matches, four sockets each; our last frame has {len(tables[0].frames[0])} bytes.")
    for side, name in enumerate(("Longhouse (web, Redis, worker, beat)", "boardgame.io")):
        own, database = (median(costs[side][part] for costs in rounds) for part in (0, 1))
        print(f"{name}: {own:.2f} ms a move, {1000 / own:.0f} a second; PostgreSQL {database:.2f} ms more")
    print(f"With PostgreSQL counted on both sides: {median(sum(b) / sum(a) for a, b in rounds):.2f}x")
    ratios = sorted(theirs[0] / ours[0] for ours, theirs in rounds)
    print(f"Moves for each second of server CPU, from {ratios[0]:.2f}x to {ratios[-1]:.2f}x; the median:")
    print(f"{median(ratios):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--install", action="store_true", help="only install the peer")
    only_install = parser.parse_args().install
    install_peer()
    if not only_install:
        os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
        django.setup()
        with (
            tempfile.TemporaryDirectory() as folder,
            Site(folder, cluster=True) as site,
            ExitStack() as stack,
        ):
            asyncio.run(compare(site, stack))


if __name__ == "__main__":
    main()
