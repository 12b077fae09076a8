import re

from games.matches import site_time
from games.realtime import broadcast
from games.realtime.base_consumer import Socket, refresh_seconds
from games.realtime.snapshots import Snapshot
from games.rules import Json

PAGE = re.compile(r"[a-z]{1,20}\.[a-z0-9]{1,40}")


class SiteSocket(Socket):
    """Open on every page: brings a user's notices, and word of changes in the lobby or on a watched page."""

    def prepare(self) -> None:
        if self.option("lobby"):
            self.join(broadcast.LOBBY)
        if PAGE.fullmatch(page := self.option("watch").lower()):
            self.join(broadcast.page_group(page))

    def begin(self, snapshot: Snapshot | None) -> None:
        within = 0 if self.site_status == "up" and site_time.is_running() else refresh_seconds()
        self.put_json({"type": "ready", "refresh_within": within} if within else {"type": "ready"})

    async def handle(self, frame: Json) -> None:
        if frame.get("type") == "ping":
            self.put_json({"type": "pong"})
        else:
            await super().handle(frame)
