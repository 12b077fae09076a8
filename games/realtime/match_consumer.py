"""The socket of a match page: moves come in, and updates go out."""

from games import chat
from games.matches import actions, match_cache, store
from games.matches.presentation import check_may_watch, snapshot_frame
from games.metrics import MOVE_SECONDS
from games.realtime import broadcast, database_threads
from games.realtime.base_consumer import Socket
from games.realtime.batching import move_batcher
from games.refusals import Forbidden
from games.rules import Json, Refusal


class MatchSocket(Socket):
    """Sends each revision of a match once and in order, or else a snapshot."""

    match_id = ""
    revision = version = -1
    _hears_spectators = False
    """Whether this socket gets the spectators' chat of a rated match, which is for accounts only."""
    _held: list[Json] | None = None
    """Updates that arrive while a snapshot is being read."""

    async def begin(self) -> None:
        self._held = []
        self.match_id = self.scope["url_route"]["kwargs"]["match_id"].lower()
        await self.join(broadcast.match_group(self.match_id))
        await self._send_snapshot()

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
            self.put(message["head"] + (tails.get(str(self.user_id)) or tails[""]))
        elif message["revision"] > self.revision:
            self.catch_up()

    def catch_up(self) -> None:
        if self._held is None:
            self._held = []
            self.in_background(self._send_snapshot())

    async def _send_snapshot(self) -> None:
        self.revision, self.version, frame = await database_threads.run(
            database_threads.READS, self._read_snapshot
        )
        self.put(frame)
        held, self._held = self._held or [], None
        for message in held:
            self.deliver(message)

    def _read_snapshot(self) -> tuple[int, int, str]:
        match = store.load(self.match_id)
        check_may_watch(match, self.user_id)
        match_cache.put(match)
        if match.ladder:
            # Only accounts can sit in a rated match, so a player needs no query.
            self._hears_spectators = bool(match.seat_of(self.user_id)) or chat.has_account(self.user_id)
        return match.revision, match.version, snapshot_frame(match, self.user_id)

    async def _move(self, frame: Json) -> None:
        label = frame.get("id")
        named = {"id": label} if isinstance(label, str) or (type(label) is int and abs(label) < 2**63) else {}
        try:
            move = actions.read_move_request(match_id=self.match_id, user_id=self.user_id, request=frame)
            with MOVE_SECONDS.time():
                match = await move_batcher.store(move)
        except Refusal as refusal:
            self.refuse(refusal, closing=False, **named)
        else:
            if named:
                self.put_json({"type": "ack", **named, "version": match.version})
