"""One match played through real sockets, a move at a time."""

import asyncio
import time
from collections.abc import Sequence
from random import Random
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection, connect

KEEN = ("fly", "draw flight", "settle", "city")


async def open_socket(url: str, path: str, session: str) -> ClientConnection:
    return await connect(
        url.replace("http", "ws", 1) + path,
        additional_headers={"Cookie": f"sessionid={session}"},
        proxy=None,
        ping_interval=None,
        open_timeout=120,
        max_size=None,
    )


class Table:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.sockets: list[ClientConnection] = []
        self.matches: list[Any] = []
        self.frame_bytes = 0

    async def sit_down(self, match_id: str, seats: Sequence[tuple[str, str]]) -> None:
        """`seats` are each a web process's address and a session key."""
        await self.stand_up()
        self.sockets = [await open_socket(url, f"/ws/matches/{match_id}/", session) for url, session in seats]
        self.matches = [orjson.loads(await socket.recv())["match"] for socket in self.sockets]

    async def stand_up(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets))

    @property
    def has_ended(self) -> bool:
        return bool(self.matches[0]["ending"])

    async def move(self) -> list[float]:
        """Make a move as the page does. Gives the seconds until each of the other seats had it."""
        mover = next(index for index, match in enumerate(self.matches) if match["legal"])
        legal, version = self.matches[mover]["legal"], self.matches[mover]["version"]
        move = self.random.choice([move for move in legal if move.startswith(KEEN)] or legal)
        sent = time.perf_counter()
        frame = orjson.dumps({"type": "move", "move": move, "version": version, "id": version})
        await self.sockets[mover].send(frame, text=True)
        delays = []
        for index in range(len(self.sockets)):
            await self._read_until(index, version + 1)
            if index != mover:
                delays.append(time.perf_counter() - sent)
        return delays

    async def _read_until(self, index: int, version: int) -> None:
        while self.matches[index]["version"] < version:
            text = await self.sockets[index].recv(decode=False)
            frame = orjson.loads(text)
            if frame["type"] == "state":
                self.matches[index], self.frame_bytes = frame["match"], len(text)
            elif frame["type"] == "error":
                raise RuntimeError(frame["detail"])
