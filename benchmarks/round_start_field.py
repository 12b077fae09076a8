"""The players of `benchmarks.round_start`: each has the tournament's page open, and goes to their table."""

import asyncio
import random
import threading
import time
from typing import Any

import orjson

from benchmarks.socket_client import SocketClient

REFETCHES_A_SECOND = 10
"""Of the whole field, as in `live-tournament.js`."""
REACTION_SECONDS = (1.5, 8.0)
"""From the call until a player clicks on it."""


def follow_round(
    url: str, tournament_id: str, sessions: list[str], connected: threading.Event, arriving: bool
) -> float:
    """Returns the time at which the last player was called. Unless `arriving`, they stay on the page."""
    return asyncio.run(_follow_round(url, tournament_id, sessions, connected, arriving))


async def _follow_round(
    url: str, tournament_id: str, sessions: list[str], connected: threading.Event, arriving: bool
) -> float:
    gap = len(sessions) / REFETCHES_A_SECOND
    players = [_Player(url, tournament_id, session, gap) for session in sessions]
    for player in players:
        await player.connect()
    connected.set()
    called_at = await asyncio.gather(
        *(player.go_to_table() if arriving else player.stay(gap) for player in players)
    )
    for player in players:
        player.leave()
    return max(called_at)


def _end(request: asyncio.Task[None] | None) -> None:
    """If it has failed, that is raised."""
    if request and not request.cancel() and not request.cancelled():
        request.result()


class _Player:
    def __init__(self, url: str, tournament_id: str, session: str, gap: float) -> None:
        self.url, self.tournament_id, self.session, self.gap = url, tournament_id, session, gap
        self._call: asyncio.Future[tuple[str, float]] = asyncio.get_running_loop().create_future()
        self._refetch: asyncio.Task[None] | None = None
        self._inbox: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        await self._get(f"/tournaments/{self.tournament_id}/")
        path = f"/ws/site/?watch=tournament.{self.tournament_id}"
        self._sockets = [await SocketClient.open(self.url, path, self.session, self._hear)]

    async def stay(self, seconds: float) -> float:
        _, called_at = await self._call
        await asyncio.sleep(seconds)
        return called_at

    async def go_to_table(self) -> float:
        match_id, called_at = await self._call
        await asyncio.sleep(random.uniform(*REACTION_SECONDS))
        self.leave()
        await self._get(f"/matches/{match_id}/")
        paths = (f"/ws/matches/{match_id}/?status=1", "/ws/site/")
        self._sockets = [
            await SocketClient.open(self.url, path, self.session, lambda _: None) for path in paths
        ]
        for route in ("inbox/?unread=true", "queue/", f"matches/{match_id}/chat/"):
            await self._get(f"/api/v1/{route}")
        return called_at

    def leave(self) -> None:
        _end(self._refetch)
        _end(self._inbox)
        for socket in self._sockets:
            socket.close()

    def _hear(self, frame: bytes) -> None:
        notice: Any = orjson.loads(frame)
        if notice["type"] == "started":
            self._call.set_result((notice["match"]["id"], time.monotonic()))
        elif notice["type"] == "inbox":
            # As on a real page, a later notice replaces a request that still waits.
            _end(self._inbox)
            delay = notice.get("refresh_within", 0) * random.uniform(1 / 3, 1)
            self._inbox = asyncio.create_task(self._get("/api/v1/inbox/?unread=true", delay))
        elif notice["type"] == "page" and (self._refetch is None or self._refetch.done()):
            _end(self._refetch)
            delay = self.gap * random.uniform(0.2, 1.2)
            route = f"/api/v1/tournaments/{self.tournament_id}/"
            self._refetch = asyncio.create_task(self._get(route, delay))

    async def _get(self, path: str, delay: float = 0) -> None:
        """By hand, because an HTTP library would take more of the machine than the site does."""
        await asyncio.sleep(delay)
        host, port = self.url.removeprefix("http://").split(":")
        reader, writer = await asyncio.open_connection(host, port)
        try:
            headers = f"Host: {host}\r\nCookie: sessionid={self.session}\r\n"
            headers += "Accept-Encoding: gzip\r\nConnection: close"
            writer.write(f"GET {path} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
            answer = await reader.read()
            assert answer.startswith(b"HTTP/1.1 200"), answer[:100]
        finally:
            writer.close()
