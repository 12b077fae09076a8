"""The base of both socket consumers: authentication, limits, and an outbox so that no socket blocks."""

import asyncio
import itertools
import logging
import time
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from functools import partial
from typing import Any, ClassVar
from urllib.parse import parse_qsl

import orjson
from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils import translation

from accounts.limits import network_of
from games.core.notation import read_document
from games.metrics import SOCKETS
from games.realtime import broadcast, database_threads
from games.realtime.admission import IDENTIFY_BATCH, MAX_WAITING, Priority, admission
from games.realtime.database_threads import OUTAGES
from games.realtime.hub import hub
from games.realtime.identity import Caller, Identity, from_this_site, identify
from games.realtime.protocol import SEND_NOW
from games.realtime.snapshots import Snapshot
from games.refusals import Forbidden, Malformed, TooMany, error_of, status_of, too_fast
from games.rules import Json, Refusal

log = logging.getLogger(__name__)

MAX_FRAME_BYTES = 4096
MAX_SOCKETS_A_USER = 100
MAX_SOCKETS_AN_ADDRESS = 500
"""For visitors who are not logged in. An IPv6 /64 network counts as one address."""
FRAMES_A_SECOND = 100
FRAME_BURST = 500
MAX_BACKLOG = 200
TRY_AGAIN_LATER = 1013
PING = b'{"type":"ping"}'
"""The commonest frame, which needs no parsing."""
FEW_SOCKETS = 100
REFRESHES_A_SECOND = 8
MIN_REFRESH_SECONDS, MAX_REFRESH_SECONDS = 90, 600

open_sockets: set["Socket"] = set()
_open_by_caller: Counter[object] = Counter()
_numbers = itertools.count()


def refresh_seconds() -> int:
    """After an outage, pages spread the requests by which they catch up over this long."""
    sockets = len(open_sockets) + len(admission)
    if sockets <= FEW_SOCKETS:
        return 0
    return min(max(MIN_REFRESH_SECONDS, sockets // REFRESHES_A_SECOND), MAX_REFRESH_SECONDS)


async def check_access(sockets: Sequence["Socket"]) -> None:
    """Close those whose users have been logged out or banned."""
    for start in range(0, len(sockets), IDENTIFY_BATCH):
        batch = sockets[start : start + IDENTIFY_BATCH]
        callers = [socket.caller for socket in batch]
        identities = await database_threads.run(database_threads.READS, partial(identify, callers))
        for socket, identity in zip(batch, identities, strict=True):
            socket.confirm(identity)


class Socket(AsyncWebsocketConsumer):  # type: ignore[misc]
    """`admission` calls `identified`, `prepare` and `serve` in that order; the last two again to catch up."""

    are_refused: ClassVar[bool] = False
    """While set, a new socket gets 503, on which a proxy tries another web process."""
    site_status: ClassVar[str] = "up"
    user_id: int | None = None
    counted_as: object = None
    match_id = ""
    since = 0

    def prepare(self) -> None:
        """Join groups."""

    def begin(self, snapshot: Snapshot | None) -> None:
        """Send the first frames."""

    async def handle(self, frame: Json) -> None:
        raise Malformed("There is no such type of message.")

    async def __call__(
        self, scope: Json, receive: Callable[[], Awaitable[Json]], send: Callable[[Json], Awaitable[None]]
    ) -> None:
        # Channels' own loop would create a channel for each socket, which the hub makes unnecessary. It
        # would also start a task and switch threads for each message.
        self.scope, self.base_send = scope, send
        await receive()
        try:
            await self.connect()
            while (message := await receive())["type"] == "websocket.receive":
                await self.websocket_receive(message)
        finally:
            self._clean_up()

    async def connect(self) -> None:
        self.number = next(_numbers)
        self._joined: list[str] = []
        self._outbox: deque[str | int] = deque()
        self._send_now = self.scope.get("extensions", {}).get(SEND_NOW, {}).get("call")
        self._tasks: set[asyncio.Task[None]] = set()
        self._writing = self._closing = self.is_admitted = False
        self._admission_over: asyncio.Event | None = None
        self._allowance, self._counted_at = float(FRAME_BURST), time.monotonic()
        if not from_this_site(self.scope):
            await self.close()
            return
        if Socket.are_refused:
            await self.base_send({"type": "websocket.http.response.start", "status": 503, "headers": []})
            await self.base_send({"type": "websocket.http.response.body", "body": b""})
            return
        self.caller = Caller.of(self.scope)
        await self.accept()
        self._wants_status = bool(self.option("status"))
        if self._wants_status and admission.is_behind():
            self._tell_to_wait()
        if len(admission) < MAX_WAITING:
            admission.add(self)
        else:
            self.put(TRY_AGAIN_LATER)

    def option(self, name: str) -> str:
        """Its value in the address, or the empty text."""
        query: str = self.scope["query_string"].decode("latin-1")
        return dict(parse_qsl(query)).get(name, "")

    def identified(self, identity: Identity) -> bool:
        if isinstance(identity, Refusal):
            self.refuse(identity, closing=True)
            return False
        self.user_id, self.counted_as = identity, identity or network_of(self.caller.address)
        limit = MAX_SOCKETS_A_USER if self.user_id else MAX_SOCKETS_AN_ADDRESS
        if _open_by_caller[self.counted_as] >= limit:
            too_many = TooMany("You can have at most %(limit)d connections open.", limit=limit)
            self.refuse(too_many, closing=True)
            return False
        _open_by_caller[self.counted_as] += 1
        open_sockets.add(self)
        SOCKETS.inc()
        if self.user_id:
            self.join(broadcast.user_group(self.user_id))
        return True

    def serve(self, snapshot: Snapshot | Exception | None) -> None:
        if isinstance(snapshot, Refusal):
            self.refuse(snapshot, closing=True)
        elif isinstance(snapshot, Exception):
            self.put(TRY_AGAIN_LATER)
        else:
            self.is_admitted = True
            self.begin(snapshot)
            self._end_waiting()

    def catch_up(self) -> None:
        """Messages may have been lost, so send what a new socket would get."""
        if not self._closing:
            admission.add_again(self, Priority.SEATED if self.match_id and self.user_id else Priority.OTHER)

    def _clean_up(self) -> None:
        self._closing = True
        admission.remove(self)
        for task in self._tasks:
            task.cancel()
        if self in open_sockets:
            open_sockets.remove(self)
            SOCKETS.dec()
            _open_by_caller[self.counted_as] -= 1
            if not _open_by_caller[self.counted_as]:
                del _open_by_caller[self.counted_as]
        for group in self._joined:
            hub.leave(group, self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self._closing:
            await self._guarded(self._read(bytes_data or (text_data or "").encode()), closing=False)

    def join(self, group: str) -> None:
        if group not in self._joined:
            hub.join(group, self)
            self._joined.append(group)

    def deliver(self, message: Json) -> None:
        if message["type"] == "recheck":
            self._start(self._guarded(check_access([self]), closing=True))
        elif self.wants(message) and self.is_addressed(message):
            self.put(message["frame"])

    def wants(self, message: Json) -> bool:
        return self.is_admitted

    def is_addressed(self, message: Json) -> bool:
        only = message.get("only")
        allowed = only is None or (self.user_id is not None and self.user_id in only)
        return allowed and self.user_id not in message.get("except", ())

    def put(self, frame: str | int) -> None:
        """Queue a frame. A number is a close code, and closes the socket after the frames before it."""
        if self._closing:
            return
        if not self._writing and isinstance(frame, str) and self._send_now and self._send_now(frame):
            return
        if len(self._outbox) >= MAX_BACKLOG:
            self._outbox.clear()
            frame = TRY_AGAIN_LATER
        self._closing = isinstance(frame, int)
        if self._closing:
            self._end_waiting()
        self._outbox.append(frame)
        if not self._writing:
            self._writing = True
            self._start(self._write())

    def put_json(self, frame: Json) -> None:
        self.put(orjson.dumps(frame).decode())

    def refuse(self, refusal: Refusal, *, closing: bool = False, **extra: object) -> None:
        with translation.override(self.caller.language):
            self.put_json({"type": "error", **error_of(refusal), **extra})
        if closing:
            self.put(4000 + status_of(refusal))

    def confirm(self, identity: Identity) -> None:
        """Close the socket if its caller is no longer who they were."""
        if isinstance(identity, Refusal):
            self.refuse(identity, closing=True)
        elif identity != self.user_id:
            self.refuse(Forbidden("You have been logged out."), closing=True)

    def _tell_to_wait(self) -> None:
        self.put_json({"type": "wait", "waiting": len(admission)})

    def _end_waiting(self) -> None:
        if self._admission_over:
            self._admission_over.set()

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _guarded(self, work: Coroutine[Any, Any, None], *, closing: bool) -> None:
        try:
            await work
        except Refusal as refusal:
            self.refuse(refusal, closing=closing)
        except OUTAGES as error:
            log.warning("A socket is closed until the site is whole again: %s", error)
            self.put(TRY_AGAIN_LATER)
        except Exception:
            log.exception("A socket failed.")
            self.put(TRY_AGAIN_LATER)

    async def _read(self, data: bytes) -> None:
        now = time.monotonic()
        self._allowance = min(FRAME_BURST, self._allowance + (now - self._counted_at) * FRAMES_A_SECOND) - 1
        self._counted_at = now
        if self._allowance < 0:
            self.refuse(too_fast(1), closing=True)
        elif len(data) > MAX_FRAME_BYTES:
            raise Malformed("This is larger than the limit of %(limit)d bytes.", limit=MAX_FRAME_BYTES)
        elif self.is_admitted:
            await self.handle({"type": "ping"} if data == PING else read_document(data))
        else:
            await self._handle_early(data)

    async def _handle_early(self, data: bytes) -> None:
        """A frame waits until its socket is in. A ping does not, or the page would give up its place."""
        is_late = admission.is_late(self)
        if (is_late or admission.is_postponed(self)) and read_document(data).get("type") == "ping":
            if is_late and self._wants_status:
                self._tell_to_wait()
            await self.handle({"type": "ping"})
            return
        self._admission_over = asyncio.Event()
        await self._admission_over.wait()
        if not self._closing:
            await self.handle(read_document(data))

    async def _write(self) -> None:
        try:
            while self._outbox:
                frame = self._outbox.popleft()
                await (self.close(frame) if isinstance(frame, int) else self.send(frame))
        except (OSError, RuntimeError):
            self._closing = True  # The other side has gone, and `_clean_up` follows.
            self._end_waiting()
        finally:
            self._writing = False
