"""A player's match page that plays on through a restart, with the real page's retries and requests."""

import asyncio
import re
import time
import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from random import Random
from urllib.parse import urlsplit

import orjson
from picows import WSError

from benchmarks.socket_client import SocketClient
from benchmarks.socket_match import NOT_TO_ACT, choose_move
from games.rules import Json

# These follow `socket.js` and `connection.js`.
FIRST_RETRY_SECONDS, MAX_RETRY_SECONDS, CONNECT_SECONDS = 0.3, 4, 30
ACK_ROUND_SECONDS, MAX_ACK_ROUNDS = 8, 4
MAX_THINKING_SECONDS = 10
VERSION = re.compile(rb'"version":(\d+)')


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    move_seconds: list[float] = field(default_factory=list)
    """From sending a move until its `ack`."""
    pace: float = 0
    """The mean seconds that a player thinks. At 0, nobody moves."""


class ReconnectingPage:
    def __init__(self, tally: Tally, urls: Sequence[str], match_id: str, name: str, session: str) -> None:
        """`urls` are the web processes for the match's socket, and for everything else."""
        self.tally, self.urls, self.match_id, self.name, self.session = tally, urls, match_id, name, session
        self.random = Random(session)
        self.back_at: float | None = None
        """When the page got its latest snapshot on a new socket, if that is still open."""
        self.was_to_act = self.has_site_socket = False
        self._socket: SocketClient | None = None
        self._frame = self._unanswered = b""
        self._times_sent, self._sent_at = 0, 0.0
        self._status: Json = {}
        self._timer: asyncio.TimerHandle | None = None
        self._requests: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        await asyncio.gather(
            self._stay_connected(self.urls[0], self._match_path, self._hear_match, self._lose_match),
            self._stay_connected(self.urls[1], lambda: "/ws/site/", self._hear_site, self._lose_site),
        )

    def _match_path(self) -> str:
        version = VERSION.search(self._frame)
        return f"/ws/matches/{self.match_id}/?status=1" + (f"&since={int(version[1])}" if version else "")

    async def _stay_connected(
        self, url: str, path: Callable[[], str], hear: Callable[[bytes], None], lose: Callable[[], bool]
    ) -> None:
        failures = 0
        while True:
            socket = SocketClient(hear)
            if hear == self._hear_match:
                self._socket = socket
            with suppress(OSError, WSError):
                await asyncio.wait_for(socket.connect(url, path(), self.session), CONNECT_SECONDS)
                self.tally.counts["sockets opened"] += 1
                await socket.closed.wait()
            socket.give_up()
            failures = 0 if lose() else failures + 1
            wait = min(MAX_RETRY_SECONDS, FIRST_RETRY_SECONDS * 2**failures)
            await asyncio.sleep(wait * self.random.uniform(0.5, 1))

    def _lose_match(self) -> bool:
        was_in, self.back_at, self._status = self.back_at is not None, None, {}
        self._set_timer(None)
        return was_in

    def _lose_site(self) -> bool:
        was_in, self.has_site_socket = self.has_site_socket, False
        return was_in

    def _hear_site(self, text: bytes) -> None:
        if text.startswith(b'{"type":"ready"'):
            self.has_site_socket = True
            own_matches = f"matches/?player={self.name}&status=open,running&page_size=200"
            routes = ["inbox/?unread=true", "queue/", own_matches]
            paths = ["/accounts/notices/", *(f"/api/v1/{route}" for route in routes)]
            self._fetch_within(orjson.loads(text).get("refresh_within", 0), paths)

    def _hear_match(self, text: bytes) -> None:
        if text.startswith(b'{"type":"state"'):
            self._hear_state(text)
        elif text.startswith(b'{"type":"status"'):
            self._status = orjson.loads(text)
        elif text.startswith((b'{"type":"ack"', b'{"type":"error"')):
            answer = orjson.loads(text)
            self.tally.counts["moves" if answer["type"] == "ack" else f"refused as {answer['code']}"] += 1
            self.tally.move_seconds.append(time.monotonic() - self._sent_at)
            self._unanswered = b""
            self._set_timer(None)
            if b'"version":%d,' % answer.get("version", -1) in self._frame or answer["type"] == "error":
                self._think()

    def _hear_state(self, text: bytes) -> None:
        self._frame = text
        if text.startswith(b'{"type":"state","snapshot"'):
            within = 0 if self._site_is_up() else self._status["refresh_within"]
            self._fetch_within(within, [f"/api/v1/matches/{self.match_id}/chat/"])
            if self.back_at is None:
                self.back_at, self.was_to_act = time.monotonic(), NOT_TO_ACT not in text
                if self._unanswered:
                    self._send()
        self._think()

    def _think(self) -> None:
        if self.tally.pace and not (self._unanswered or self._timer or NOT_TO_ACT in self._frame):
            seconds = min(MAX_THINKING_SECONDS, self.random.expovariate(1 / self.tally.pace))
            self._set_timer(asyncio.get_running_loop().call_later(seconds, self._move))

    def _move(self) -> None:
        self._timer = None
        match = orjson.loads(self._frame)["match"]
        if match["legal"]:
            move, version = choose_move(match["legal"], self.random), match["version"]
            self._unanswered = orjson.dumps({"type": "move", "move": move, "version": version, "id": version})
            self._times_sent, self._sent_at = 0, time.monotonic()
            self._send()

    def _send(self) -> None:
        assert self._socket
        self._socket.send(self._unanswered)
        self._times_sent += 1
        self._await_answer(0)

    def _await_answer(self, rounds: int) -> None:
        assert self._socket
        if rounds < MAX_ACK_ROUNDS and (rounds < self._times_sent or not self._site_is_up()):
            loop = asyncio.get_running_loop()
            self._set_timer(loop.call_later(ACK_ROUND_SECONDS, self._await_answer, rounds + 1))
        else:
            self.tally.counts["sockets given up for an answer"] += 1
            self._socket.close()

    def _site_is_up(self) -> bool:
        return bool(self._status.get("site", "up") == "up")

    def _set_timer(self, timer: asyncio.TimerHandle | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = timer

    def _fetch_within(self, seconds: float, paths: Sequence[str]) -> None:
        if not self.tally.pace:
            return  # The players are only sitting down.
        task = asyncio.create_task(self._catch_up(seconds, paths))
        self._requests.add(task)
        task.add_done_callback(self._requests.discard)

    async def _catch_up(self, seconds: float, paths: Sequence[str]) -> None:
        self.tally.counts["requests due"] += len(paths)
        while seconds:
            await asyncio.sleep(self.random.uniform(seconds / 3, seconds))
            if self.back_at is not None and self._site_is_up():
                break
        await asyncio.gather(*map(self._fetch, paths))

    async def _fetch(self, path: str) -> None:
        for _ in range(5):
            status = await _get(self.urls[1], path, self.session)
            self.tally.counts[f"HTTP {status}"] += 1
            if status not in (429, 503):
                return
            await asyncio.sleep(self.random.uniform(3, 6))


async def _get(url: str, path: str, session: str) -> int:
    """The status, or 0 with no answer. A full HTTP client would take more CPU than the site does."""
    address = urlsplit(url)
    headers = f"Host: {address.netloc}\r\nCookie: sessionid={session}\r\nAccept-Encoding: gzip\r\n"
    # The site counts some limits by address. As behind a proxy, each player has their own.
    headers += f"X-Forwarded-For: {IPv4Address('10.0.0.0') + zlib.crc32(session.encode()) % 2**24}\r\n"
    try:
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        writer.write(f"GET {path} HTTP/1.1\r\n{headers}Connection: close\r\n\r\n".encode())
        answer = await reader.read()
        writer.close()
    except OSError:
        return 0
    return int(answer[9:12] or 0)
