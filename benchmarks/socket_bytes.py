"""Counts the bytes that one player's socket receives in whole games of Catan against three `hard` bots."""

import argparse
import asyncio
import os
import tempfile
from random import Random
from typing import Any

import django
import orjson

from benchmarks.socket_client import TIMEOUT_SECONDS, SocketClient
from games.catalogue import GAMES, Observation
from tests.harness.site import Site


async def play(site: Any, seed: int) -> tuple[int, int, int]:
    """The game's moves, and its bytes before and after compression."""
    from benchmarks import fixtures

    match_id, session = site.call(fixtures.against_bots)
    frames: asyncio.Queue[bytes] = asyncio.Queue()
    socket = await SocketClient.open(
        site.url, f"/ws/matches/{match_id}/?status=1", session, frames.put_nowait
    )
    random, plain, is_answered = Random(seed), 0, True
    match: dict[str, Any] = {}
    while not match.get("ending"):
        text = await asyncio.wait_for(frames.get(), TIMEOUT_SECONDS)
        frame, plain = orjson.loads(text), plain + len(text)
        match = frame.get("match", match)
        is_answered |= frame["type"] in ("ack", "error")
        if match.get("legal") and is_answered and frames.empty():
            seen = Observation(match["seat"], match["view"], match["legal"], [])
            move, version = GAMES["catan"].bots["normal"](seen, random), match["version"]
            socket.send(orjson.dumps({"type": "move", "move": move, "version": version, "id": version}))
            is_answered, match["legal"] = False, []
    socket.close()
    return match["version"], plain, socket.bytes_received


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=9)
    arguments = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        for moves, plain, sent in sorted(asyncio.run(play(site, seed)) for seed in range(arguments.games)):
            print(f"{moves} moves: {plain / 1000:.0f} KB as text, {sent / 1000:.0f} KB on the line.")


if __name__ == "__main__":
    main()
