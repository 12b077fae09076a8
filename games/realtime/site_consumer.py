from urllib.parse import parse_qs

from games.realtime import broadcast
from games.realtime.base_consumer import Socket
from games.rules import Json


class SiteSocket(Socket):
    """Open on every page: brings a user's notices, and with `?lobby=1` word of changes in the lobby."""

    async def begin(self) -> None:
        if b"lobby" in parse_qs(self.scope["query_string"]):
            await self.join(broadcast.LOBBY)
        self.put_json({"type": "ready"})

    async def handle(self, frame: Json) -> None:
        if frame.get("type") == "ping":
            self.put_json({"type": "pong"})
        else:
            await super().handle(frame)
