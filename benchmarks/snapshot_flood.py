"""One account watches many matches, and asks for each snapshot again as soon as it has it."""

import asyncio
import multiprocessing
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import uvloop

from benchmarks.socket_client import SocketClient

WAYS = ("sync", "reconnect")


@contextmanager
def snapshot_flood(url: str, session: str, match_ids: Sequence[str], way: str) -> Iterator[Any]:
    """Runs in a process of its own, so as not to delay the caller. The result's `value` counts snapshots."""
    spawn = multiprocessing.get_context("spawn")
    count = spawn.Value("i")
    process = spawn.Process(target=_run, args=(url, session, match_ids, way, count), daemon=True)
    process.start()
    try:
        yield count
        if not process.is_alive():
            raise RuntimeError("The watcher has failed.")
    finally:
        process.kill()
        process.join()


def _run(url: str, session: str, match_ids: Sequence[str], way: str, count: Any) -> None:
    async def watch(match_id: str) -> None:
        frames: asyncio.Queue[bytes] = asyncio.Queue()
        while True:
            socket = await SocketClient.open(url, f"/ws/matches/{match_id}/", session, frames.put_nowait)
            while True:
                frame = await frames.get()
                if frame.startswith(b'{"type":"error"'):
                    raise RuntimeError(frame.decode())
                if frame.startswith(b'{"type":"state"'):
                    count.value += 1
                    if way == "reconnect":
                        break
                    socket.send(b'{"type":"sync"}')
            socket.close()
            await socket.closed.wait()

    async def watch_all() -> None:
        await asyncio.gather(*map(watch, match_ids))

    uvloop.run(watch_all())
