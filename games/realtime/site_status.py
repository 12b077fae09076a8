"""Tells pages and monitors when the site is down or its clocks stand still, and acts on a lasting fault."""

from games.matches import site_time
from games.metrics import CLOCKS_RUNNING, WAITING_SOCKETS
from games.realtime.admission import admission
from games.realtime.base_consumer import TRY_AGAIN_LATER, Socket, open_sockets
from games.realtime.heartbeat import heartbeat
from games.realtime.match_consumer import MatchSocket

CHECKS_BEFORE_HANDING_OVER = 20
"""About ten seconds. Counting checks, rather than seconds, gives a process that is only busy more time."""


class SiteStatus:
    def __init__(self) -> None:
        self._checks_down = 0

    async def check(self) -> None:
        self._checks_down = 0 if heartbeat.healthy else self._checks_down + 1
        self._announce()
        self._hand_over_if_cut_off()
        CLOCKS_RUNNING.set(site_time.is_running())
        WAITING_SOCKETS.set(len(admission))

    def _announce(self) -> None:
        if not heartbeat.healthy:
            status = "down"
        elif site_time.is_running():
            status = "up"
        elif heartbeat.silence() < 2 * site_time.BEAT_SECONDS:
            status = "recovering"
        else:
            return  # This may be the start of an outage, in which pages must not invite moves.
        if status != Socket.site_status:
            Socket.site_status = status
            for socket in open_sockets:
                if isinstance(socket, MatchSocket):
                    socket.send_status()

    def _hand_over_if_cut_off(self) -> None:
        """The fault may be only here. The others will give this process up, so its players must leave."""
        Socket.are_refused = self._checks_down > CHECKS_BEFORE_HANDING_OVER and heartbeat.counter.has_others()
        if Socket.are_refused:
            for socket in (*open_sockets, *admission):
                socket.put(TRY_AGAIN_LATER)
