"""Tells match pages and monitors when the site is down, or its clocks stand still."""

from games.matches import site_time
from games.metrics import CLOCKS_RUNNING, WAITING_SOCKETS
from games.realtime.admission import admission
from games.realtime.base_consumer import open_sockets
from games.realtime.heartbeat import heartbeat
from games.realtime.match_consumer import MatchSocket


async def announce_status() -> None:
    status = "down" if not heartbeat.healthy else "up" if site_time.is_running() else "recovering"
    CLOCKS_RUNNING.set(status == "up")
    WAITING_SOCKETS.set(len(admission))
    if status != MatchSocket.site_status:
        MatchSocket.site_status = status
        for socket in open_sockets:
            if isinstance(socket, MatchSocket):
                socket.send_status()
