"""Holds the players' site sockets in another process, because one may not open enough files for all."""

import asyncio
import multiprocessing
from collections.abc import Sequence
from multiprocessing.synchronize import Event

import uvloop

from benchmarks.socket_client import SocketClient

CONNECTING_AT_ONCE = 100


class SiteSockets:
    def __init__(self, seats: Sequence[tuple[str, str]]) -> None:
        """`seats` are each a web process's address and a session key."""
        self.seats = seats
        spawn = multiprocessing.get_context("spawn")
        self._opened = spawn.Event()
        self._process = spawn.Process(target=_run, args=(seats, self._opened), daemon=True)

    def open(self) -> None:
        self._process.start()
        while not self._opened.wait(1):
            if not self.are_open():
                raise RuntimeError("A site socket could not be opened.")

    def are_open(self) -> bool:
        return self._process.is_alive()


def _run(seats: Sequence[tuple[str, str]], opened: Event) -> None:
    uvloop.run(_hold_until_one_closes(seats, opened))


async def _hold_until_one_closes(seats: Sequence[tuple[str, str]], opened: Event) -> None:
    slots = asyncio.Semaphore(CONNECTING_AT_ONCE)

    async def connect(url: str, session: str) -> SocketClient:
        async with slots:
            return await SocketClient.open(url, "/ws/site/", session, lambda _: None)

    sockets = await asyncio.gather(*(connect(*seat) for seat in seats))
    opened.set()
    closings = [asyncio.create_task(socket.closed.wait()) for socket in sockets]
    await asyncio.wait(closings, return_when=asyncio.FIRST_COMPLETED)
