"""A TCP proxy that delays everything that passes, sockets included, and notes each request."""

import asyncio
import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from tests.harness.processes import free_port

REQUEST_LINE = re.compile(rb"([A-Z]+) (\S+) HTTP/1\.1\r\n")
STATUS_LINE = re.compile(rb"HTTP/1\.1 (\d{3}) ")


@dataclass
class Request:
    method: str
    path: str
    sent: float
    """When the browser sent it, in seconds since the epoch."""
    answered: float = 0
    """When the first byte of the answer reached the browser."""
    status: int = 0
    size: int = 0


class SlowLine:
    def __init__(self, to_port: int, round_trip: float) -> None:
        self.requests: list[Request] = []
        self._to_port, self._one_way = to_port, round_trip / 2
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        threading.Thread(target=asyncio.run, args=(self._serve(port),), daemon=True).start()

    async def _serve(self, port: int) -> None:
        await (await asyncio.start_server(self._connect, "127.0.0.1", port)).serve_forever()

    async def _connect(self, from_browser: asyncio.StreamReader, to_browser: asyncio.StreamWriter) -> None:
        from_site, to_site = await asyncio.open_connection("127.0.0.1", self._to_port)
        # Loopback connects at once, where a real line takes a round trip before anything can be sent.
        usable = time.time() + 2 * self._one_way
        requests: list[Request] = []

        def note_request(data: bytes) -> None:
            if line := REQUEST_LINE.match(data):
                requests.append(Request(line[1].decode(), line[2].decode(), time.time()))
                self.requests.append(requests[-1])

        def note_answer(data: bytes) -> None:
            for request in requests[-1:]:
                request.size += len(data)
                if not request.status and (line := STATUS_LINE.match(data)):
                    request.status, request.answered = int(line[1]), time.time() + self._one_way

        await asyncio.gather(
            self._pass_on(from_browser, to_site, note_request, usable),
            self._pass_on(from_site, to_browser, note_answer, usable),
        )

    async def _pass_on(
        self,
        reader: asyncio.StreamReader,
        writer: asyncio.StreamWriter,
        note: Callable[[bytes], None],
        not_before: float,
    ) -> None:
        # A queue keeps the order, which timers for the same moment would not.
        underway: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while not writer.is_closing():
                due, data = await underway.get()
                await asyncio.sleep(due - time.time())
                if data and not writer.is_closing():
                    writer.write(data)
                else:
                    writer.close()

        delivery = asyncio.create_task(deliver())
        with suppress(OSError):
            while data := await reader.read(2**16):
                note(data)
                underway.put_nowait((max(time.time(), not_before) + self._one_way, data))
        underway.put_nowait((time.time() + self._one_way, b""))
        await delivery
