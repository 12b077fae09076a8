from games.matches import site_time
from games.realtime import broadcast
from games.realtime.base_consumer import Socket, refresh_seconds
from games.realtime.snapshots import Snapshot
from games.rules import Json


class SiteSocket(Socket):
    """Open on every page: brings a user's notices, and with `?lobby=1` word of changes in the lobby."""

    def prepare(self) -> None:
        if self.option("lobby"):
            self.join(broadcast.LOBBY)

    def begin(self, snapshot: Snapshot | None) -> None:
        within = 0 if self.site_status == "up" and site_time.is_running() else refresh_seconds()
        self.put_json({"type": "ready", "refresh_within": within} if within else {"type": "ready"})

    async def handle(self, frame: Json) -> None:
        if frame.get("type") == "ping":
            self.put_json({"type": "pong"})
        else:
            await super().handle(frame)
