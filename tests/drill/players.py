"""Players who behave as the page does: they reconnect, and send an unanswered move again."""

import asyncio
import json
from dataclasses import dataclass, field

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

ACK_SECONDS, SILENCE_SECONDS = 8, 30
"""A page gives a socket up after these, which is how it gets away from a frozen web process."""


@dataclass
class Decision:
    move: str
    version: int
    stored_as: int | None = None
    answered: bool = False


@dataclass
class Seated:
    name: str
    session: str
    match_id: str
    walks_away: bool = False
    """After one move, so that only timeouts can end the match."""
    decisions: list = field(default_factory=list)
    reconnections: int = 0
    saw_a_timeout: bool = False

    async def play(self, urls, random):
        while True:
            url = f"{random.choice(urls).replace('http', 'ws', 1)}/ws/matches/{self.match_id}/?status=1"
            cookie = {"Cookie": f"sessionid={self.session}"}
            try:
                async with connect(
                    url,
                    additional_headers=cookie,
                    proxy=None,
                    open_timeout=1,
                    close_timeout=0,
                    ping_interval=None,
                ) as socket:
                    return await self._at_the_table(socket, random)
            except (OSError, WebSocketException):
                self.reconnections += 1
                await asyncio.sleep(0.2)

    async def _at_the_table(self, socket, random):
        match = None
        if self._unanswered():
            await self._send(socket)
        while True:
            patience = ACK_SECONDS if self._unanswered() else SILENCE_SECONDS
            frame = json.loads(await asyncio.wait_for(socket.recv(), patience))
            if frame["type"] == "state":
                match = frame["match"]
                self.saw_a_timeout |= any(event["type"] == "out_of_time" for event in frame["events"])
            elif frame.get("id") == len(self.decisions):
                assert frame["type"] == "ack" or frame["code"] == "stale", frame
                self.decisions[-1].answered, self.decisions[-1].stored_as = True, frame.get("version")
            if match is None or self._unanswered():
                continue
            if match["ending"]:
                return
            if match["legal"] and self._has_news(match) and not (self.walks_away and self.decisions):
                await asyncio.sleep(random.uniform(0.02, 0.2))
                self.decisions.append(Decision(choose(match["legal"], random), match["version"]))
                await self._send(socket)

    def _unanswered(self):
        return bool(self.decisions) and not self.decisions[-1].answered

    def _has_news(self, match):
        last = self.decisions[-1] if self.decisions else None
        return last is None or match["version"] >= (last.stored_as or last.version + 1)

    async def _send(self, socket):
        last = self.decisions[-1]
        frame = {"type": "move", "move": last.move, "version": last.version, "id": len(self.decisions)}
        await socket.send(json.dumps({**frame, "salt": self.name}))


def choose(legal, random):
    hurrying = [move for move in legal if move.startswith(("fly", "draw flight", "settle", "city"))]
    return random.choice(hurrying or legal)
