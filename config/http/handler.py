"""Runs Django for the requests that the gate admits.

Django's own ASGI handler starts a thread for each request, without limit, and changes threads twice for each
middleware. Here a request runs whole on one thread of a bounded pool. Bodies are read and written on the
event loop, so a slow client holds no thread.
"""

import asyncio
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, Any, TypeVar

from asgiref.sync import sync_to_async
from django.core import signals
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponseBadRequest, HttpResponseBase

from accounts.waiting import free_running_place
from config.http.busy import busy_response
from config.http.callers import Callers
from config.http.gate import THREADS, Gate, Refused
from config.operations.body_limit import Message, Receive, Send

Result = TypeVar("Result")

UNGATED_PATH = "/healthz"
BODY_BYTES_IN_MEMORY = 2**15
CHUNK_BYTES = 2**16


class ClientGone(Exception):
    pass


class GatedHandler(BaseHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.gate, self._callers = Gate(), Callers()
        self._threads = ThreadPoolExecutor(THREADS, "request")
        self._health_thread = ThreadPoolExecutor(1, "healthz")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        with SpooledTemporaryFile(BODY_BYTES_IN_MEMORY) as body:
            if not await _read_body(receive, body):
                return
            try:
                request = ASGIRequest(scope, body)
            except UnicodeDecodeError:
                await _send_whole(HttpResponseBadRequest(), send)
                return
            gone = asyncio.create_task(_disconnection(receive))
            try:
                await self._serve(request, send, gone)
            except Refused as refusal:
                await _send_whole(
                    busy_response(request, own_fault=refusal.own_fault, wait=refusal.wait), send
                )
            except ClientGone:
                pass
            finally:
                gone.cancel()

    async def _serve(self, request: ASGIRequest, send: Send, gone: asyncio.Future[None]) -> None:
        respond = partial(self._respond, request)
        if request.path == UNGATED_PATH:
            await _send_whole(await _on(self._health_thread, respond), send)
            return
        response: Any = await self._in_turn(request, respond, gone, may_refuse=True)
        if not response.streaming:
            await _send_whole(response, send)
            return
        try:
            await send(_start_of(response))
            # Each piece waits for a turn of its own, and none is made before the client has read the last.
            make_piece = partial(_next_piece, iter(response))
            while (piece := await self._in_turn(request, make_piece, gone, may_refuse=False)) is not None:
                await send({"type": "http.response.body", "body": piece, "more_body": True})
            await send({"type": "http.response.body"})
        finally:
            await _on(self._threads, response.close)

    def _respond(self, request: ASGIRequest) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=request.scope)
        response = self.get_response(request)
        if response.streaming:
            close_old_connections()
        else:
            response.close()
        return response

    async def _in_turn(
        self,
        request: HttpRequest,
        work: Callable[[], Result],
        gone: asyncio.Future[None],
        *,
        may_refuse: bool,
    ) -> Result:
        """Run `work` on a thread when the gate allows, and charge the caller for its CPU time."""
        loop, presumed = asyncio.get_running_loop(), self._callers.presumed(request)
        seconds = 0.0

        @contextmanager
        def paused() -> Iterator[None]:
            # Hashing a password is not charged, or a club's mistyped passwords would lock it out.
            nonlocal seconds
            seconds += time.thread_time()
            loop.call_soon_threadsafe(self.gate.pause, presumed)
            try:
                yield
            finally:
                loop.call_soon_threadsafe(self.gate.resume, presumed)
                seconds -= time.thread_time()

        def measured() -> Result:
            nonlocal seconds
            free_running_place.set(paused)
            seconds -= time.thread_time()
            try:
                return work()
            finally:
                seconds += time.thread_time()

        if not await self.gate.enter(presumed, gone, may_refuse=may_refuse):
            raise ClientGone
        try:
            return await _on(self._threads, measured)
        finally:
            budgets, actual = self.gate.budgets, self._callers.actual(request, presumed)
            # Otherwise a user could avoid waiting by spelling their credentials differently each time.
            if actual != presumed and budgets.wait_of(actual, loop.time()):
                budgets.charge(presumed, seconds, loop.time())
            budgets.charge(actual, seconds, loop.time())
            self.gate.leave(presumed)


async def _on(threads: ThreadPoolExecutor, work: Callable[[], Result]) -> Result:
    return await sync_to_async(work, thread_sensitive=False, executor=threads)()


async def _read_body(receive: Receive, body: IO[bytes]) -> bool:
    while (message := await receive())["type"] == "http.request":
        body.write(message.get("body", b""))
        if not message.get("more_body"):
            body.seek(0)
            return True
    return False


async def _disconnection(receive: Receive) -> None:
    await receive()  # After the body, the server has nothing else to say.


def _next_piece(pieces: Iterator[bytes]) -> bytes | None:
    try:
        return next(pieces, None)
    finally:
        close_old_connections()


def _start_of(response: HttpResponseBase) -> Message:
    headers = [(name.encode("ascii"), value.encode("latin-1")) for name, value in response.items()]
    headers += [
        (b"Set-Cookie", cookie.OutputString().encode("ascii")) for cookie in response.cookies.values()
    ]
    return {"type": "http.response.start", "status": response.status_code, "headers": headers}


async def _send_whole(response: Any, send: Send) -> None:
    await send(_start_of(response))
    content = response.content
    for start in range(0, len(content) or 1, CHUNK_BYTES):
        end = start + CHUNK_BYTES
        await send(
            {"type": "http.response.body", "body": content[start:end], "more_body": end < len(content)}
        )
