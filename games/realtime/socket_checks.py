"""Finds missed updates, bans and logouts. A process can die before it announces a change that it stored."""

import asyncio
import itertools
from functools import partial

from accounts import presence
from accounts.models import User
from games.models import Match
from games.realtime import database_threads
from games.realtime.base_consumer import check_access, open_sockets
from games.realtime.match_consumer import MatchSocket

SLICES = 10
"""A tenth of the sockets is checked each second, which spreads the work out."""
RECHECK_CYCLES = 60
DELIVERY_SECONDS = 3
"""An update may be this late before it counts as lost. Snapshots would only slow a busy process more."""

_ticks = itertools.count()


async def check_sockets() -> None:
    cycle, current_slice = divmod(next(_ticks), SLICES)
    sockets = [
        socket for socket in open_sockets if (socket.user_id or socket.number) % SLICES == current_slice
    ]
    if not sockets:
        return
    # Each user is marked as online every second cycle, which is still well within `presence.ONLINE_FOR`.
    users = {s.user_id for s in sockets if s.user_id and s.user_id // SLICES % 2 == cycle % 2}
    match_sockets = [socket for socket in sockets if isinstance(socket, MatchSocket)]
    banned, revisions = await database_threads.run(
        database_threads.READS, partial(_look_up, users, {socket.match_id for socket in match_sockets})
    )
    asyncio.get_running_loop().call_later(
        DELIVERY_SECONDS, _catch_up_lagging_sockets, match_sockets, revisions
    )
    due = [
        socket
        for socket in sockets
        if socket.user_id
        and (socket.number % RECHECK_CYCLES == cycle % RECHECK_CYCLES or socket.user_id in banned)
    ]
    await check_access(due)


def _catch_up_lagging_sockets(match_sockets: list[MatchSocket], revisions: dict[str, int]) -> None:
    for socket in match_sockets:
        if revisions.get(socket.match_id, -1) > socket.revision and socket in open_sockets:
            socket.catch_up()


def _look_up(users: set[int], matches: set[str]) -> tuple[set[int], dict[str, int]]:
    presence.mark_seen(users)
    banned = User.objects.filter(is_active=False, seen_at__gte=presence.online_since())
    revisions = Match.objects.filter(pk__in=matches).values_list("id", "revision")
    return set(banned.values_list("pk", flat=True)), dict(revisions)
