"""The socket of a match page: moves come in, and updates go out."""

from games.matches import actions, site_time
from games.metrics import MOVE_SECONDS
from games.realtime import broadcast
from games.realtime.base_consumer import Socket, refresh_seconds
from games.realtime.batching import move_batcher
from games.realtime.snapshots import Snapshot
from games.refusals import AlreadyPlayed, Forbidden
from games.rules import Json, Refusal


class MatchSocket(Socket):
    """Sends each revision of a match once and in order, or else a snapshot."""

    revision = version = -1
    _hears_spectators = False
    _held: list[Json] | None = None
    """Updates that arrive while a snapshot is being read."""
    _status_sent = "up"
    _state_sent_at: float | None = None
    """In site time."""

    async def connect(self) -> None:
        self.match_id = self.scope["url_route"]["kwargs"]["match_id"].lower()
        if (since := self.option("since")).isdecimal() and len(since) < 10:
            self.since = int(since)
        await super().connect()

    def prepare(self) -> None:
        self._held = []
        self.join(broadcast.match_group(self.match_id))

    def begin(self, snapshot: Snapshot | None) -> None:
        assert snapshot
        self.revision, self.version, frame, self._hears_spectators = snapshot
        self.since = 0  # A later snapshot is whole.
        self.send_status()
        self._put_state(frame)
        held, self._held = self._held or [], None
        for message in held:
            self.deliver(message)

    def send_status(self) -> None:
        if self._wants_status and self.is_admitted and self._status_sent != self.site_status:
            self._status_sent = self.site_status
            frame = {"type": "status", "site": self.site_status, "refresh_within": refresh_seconds()}
            if self._state_sent_at is not None:
                frame["elapsed"] = round(site_time.by_last_reading() - self._state_sent_at, 1)
            self.put_json(frame)

    async def handle(self, frame: Json) -> None:
        match frame.get("type"):
            case "move":
                await self._move(frame)
            case "ping":
                self.put_json({"type": "pong", "revision": self.revision, "version": self.version})
            case "sync":
                self.catch_up()
            case _:
                await super().handle(frame)

    def wants(self, message: Json) -> bool:
        if message.get("accounts_only") and not self._hears_spectators:
            return False
        return bool(message["group"] == broadcast.match_group(self.match_id))

    def deliver(self, message: Json) -> None:
        if message["type"] != "update":
            super().deliver(message)
        elif self._held is not None:
            self._held.append(message)
        elif not self.is_addressed(message):
            self.refuse(Forbidden("This table allows no spectators."), closing=True)
        elif message["revision"] == self.revision + 1:
            self.revision, self.version, tails = message["revision"], message["version"], message["tails"]
            self._put_state(message["head"] + (tails.get(str(self.user_id)) or tails[""]))
        elif message["revision"] > self.revision:
            self.catch_up()

    def _put_state(self, frame: str) -> None:
        self._state_sent_at = site_time.by_last_reading()
        self.put(frame)

    async def _move(self, frame: Json) -> None:
        label = frame.get("id")
        named = {"id": label} if isinstance(label, str) or (type(label) is int and abs(label) < 2**63) else {}
        try:
            move = actions.read_move_request(match_id=self.match_id, user_id=self.user_id, request=frame)
            with MOVE_SECONDS.time():
                match = await move_batcher.store(move)
        except AlreadyPlayed as refusal:
            self.refuse(refusal, closing=False, **named, played=refusal.version)
        except Refusal as refusal:
            self.refuse(refusal, closing=False, **named)
        else:
            if named:
                self.put_json({"type": "ack", **named, "version": match.version})
