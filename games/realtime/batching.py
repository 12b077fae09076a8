"""Moves that arrive while others are being stored wait, and are then stored together.

A commit, a statement and a hop between threads cost more than judging a move, so the busier a process is,
the less each move costs it.
"""

import asyncio
import time
from functools import partial

from games.matches import deadlines, store
from games.models import Match
from games.realtime import database_threads

MOST_AT_ONCE = 50
GATHER_SECONDS = 0.015
"""Batches begin at least this far apart, unless a full one waits. A move that comes alone goes at once."""

Waiting = tuple[store.Change, asyncio.Future[Match | None]]


class MoveLine:
    def __init__(self) -> None:
        self._waiting: list[Waiting] = []
        self._clerk: asyncio.Task[None] | None = None

    async def make(self, change: store.Change) -> Match:
        """As `deadlines.change`: when this returns, the move is stored."""
        turn: asyncio.Future[Match | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, turn))
        if self._clerk is None or self._clerk.done():
            self._clerk = asyncio.create_task(self._serve())
        return await turn or await database_threads.run(
            database_threads.MOVES, partial(deadlines.change, *change)
        )

    async def _serve(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:MOST_AT_ONCE], self._waiting[MOST_AT_ONCE:]
            began = time.monotonic()
            await self._store(batch)
            if len(self._waiting) < MOST_AT_ONCE:
                await asyncio.sleep(began + GATHER_SECONDS - time.monotonic())

    async def _store(self, batch: list[Waiting]) -> None:
        work = partial(store.change_together, [change for change, _ in batch])
        try:
            results = await database_threads.run(database_threads.MOVES, work)
        except Exception as error:
            for _, turn in batch:
                if not turn.done():
                    turn.set_exception(error)
        else:
            for (_, turn), result in zip(batch, results, strict=True):
                if not turn.done():
                    turn.set_result(result)


move_line = MoveLine()
