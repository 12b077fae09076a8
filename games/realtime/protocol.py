"""Uvicorn's WebSocket protocol, made cheaper. It uses private parts, which `test_protocol.py` guards."""

import time
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import State

from games.realtime.compression import LastFrameDeflateFactory

SEND_NOW = "longhouse.send_now"
"""The ASGI extension under which a consumer finds `SocketProtocol.send_now`."""

_EXTENSIONS = [LastFrameDeflateFactory()]


class SocketProtocol(WebSocketsSansIOProtocol):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.conn.available_extensions = _EXTENSIONS
        self._heard_at = 0.0

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][SEND_NOW] = {"call": self.send_now}

    def send_now(self, text: str) -> bool:
        """Sends a frame without the cost of a task, unless the line is congested or closing."""
        if self.conn.state is not State.OPEN or self.transport.is_closing() or not self.writable.is_set():
            return False
        self.conn.send_text(text.encode())
        self.transport.writelines(self.conn.data_to_send())
        return True

    def data_received(self, data: bytes) -> None:
        self._heard_at = time.monotonic()
        super().data_received(data)

    def send_keepalive_ping(self) -> None:
        """Pages ping by themselves, and a client that has just spoken needs no asking."""
        wait = self._heard_at + (self.ping_interval or 0) - time.monotonic()
        if wait > 1:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()
