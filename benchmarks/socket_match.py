"""One match played through real sockets, a move at a time."""

import asyncio
import time
from collections.abc import Sequence
from functools import partial
from random import Random

import orjson

from benchmarks.socket_client import TIMEOUT_SECONDS, SocketClient

PREFERRED_MOVES = ("fly", "draw flight", "settle", "city")
NOT_TO_ACT = b'"legal":[]'


def choose_move(legal: Sequence[str], random: Random) -> str:
    return random.choice([move for move in legal if move.startswith(PREFERRED_MOVES)] or legal)


class SocketMatch:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.clients: list[SocketClient] = []
        self.frames: list[bytes] = []
        """Each seat's latest state. Only the mover's is parsed, to leave the CPU to the site."""
        self._awaited = b""
        self._arrivals: dict[int, float] = {}
        """When each seat heard of the move that is under way."""
        self._all_heard: asyncio.Future[None] | None = None

    async def connect(self, match_id: str, seats: Sequence[tuple[str, str]]) -> None:
        """`seats` are each a web process's address and a session key."""
        self.disconnect()
        self.frames = [b""] * len(seats)
        self.clients = [
            await SocketClient.open(
                url, f"/ws/matches/{match_id}/?status=1", session, partial(self._hear, index)
            )
            for index, (url, session) in enumerate(seats)
        ]

    def disconnect(self) -> None:
        for client in self.clients:
            client.close()

    @property
    def has_ended(self) -> bool:
        return all(NOT_TO_ACT in frame for frame in self.frames)

    async def move(self) -> list[float]:
        """Make a move as the page does. Gives the seconds until each of the other seats had it."""
        mover = next(index for index, frame in enumerate(self.frames) if NOT_TO_ACT not in frame)
        match = orjson.loads(self.frames[mover])["match"]
        legal, version = match["legal"], match["version"]
        move = choose_move(legal, self.random)
        self._awaited = b'"version":%d,' % (version + 1)
        self._arrivals, self._all_heard = {}, asyncio.get_running_loop().create_future()
        sent = time.perf_counter()
        self.clients[mover].send(
            orjson.dumps({"type": "move", "move": move, "version": version, "id": version})
        )
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await self._all_heard
        return [arrival - sent for index, arrival in self._arrivals.items() if index != mover]

    def _hear(self, index: int, frame: bytes) -> None:
        waiting = self._all_heard if self._all_heard and not self._all_heard.done() else None
        if frame.startswith(b'{"type":"error"') and waiting:
            waiting.set_exception(RuntimeError(frame.decode()))
        elif frame.startswith(b'{"type":"state"'):
            self.frames[index] = frame
            if waiting and self._awaited in frame:
                self._arrivals.setdefault(index, time.perf_counter())
                if len(self._arrivals) == len(self.clients):
                    waiting.set_result(None)
