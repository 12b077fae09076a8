"""Keeps a web process's copy of the site settings fresh, so that no request has to."""

import asyncio
from contextlib import suppress

from accounts import site_settings
from games.realtime import database_threads


async def start_refreshing() -> asyncio.Task[None]:
    await _refresh()
    site_settings.refreshed_in_background = True
    return asyncio.create_task(_keep_refreshing())


async def _keep_refreshing() -> None:
    while True:
        await asyncio.sleep(site_settings.FRESH_SECONDS)
        await _refresh()


async def _refresh() -> None:
    with suppress(*database_threads.OUTAGES):  # The heartbeat logs an outage.
        await database_threads.run(database_threads.READS, site_settings.read)
