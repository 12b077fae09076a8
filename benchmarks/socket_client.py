"""A page's socket, cheap enough that thousands of them leave the machine to the site."""

import asyncio
import zlib
from collections.abc import Callable

from picows import WSCloseCode, WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

LISTEN_SECONDS = 10
"""As on a page, a client is pinged once it has been silent for a whole round, and given up after two."""
TIMEOUT_SECONDS = 120
COMPRESSION = {"Sec-WebSocket-Extensions": "permessage-deflate; client_max_window_bits"}
"""What browsers offer."""
BEFORE_ADMISSION = (b'{"type":"wait"', b'{"type":"status"', b'{"type":"pong"')


class SocketClient(WSListener):
    def __init__(self, hear: Callable[[bytes], None]) -> None:
        self.is_open = self._is_given_up = False
        self.closed = asyncio.Event()
        self.bytes_received = 0
        """As they came over the line, with the frames' headers."""
        self._hear = hear
        self._silent_rounds = 0
        self._greeted = asyncio.Event()
        self._decompressor = zlib.decompressobj(-zlib.MAX_WBITS)

    @classmethod
    async def open(cls, url: str, path: str, session: str, hear: Callable[[bytes], None]) -> "SocketClient":
        """Returns once the site has let the socket in."""
        client = cls(hear)
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await client.connect(url, path, session)
            await client._greeted.wait()
        return client

    async def connect(self, url: str, path: str, session: str) -> None:
        await ws_connect(
            lambda: self,
            url.replace("http", "ws", 1) + path,
            extra_headers={"Cookie": f"sessionid={session}", **COMPRESSION},
            websocket_handshake_timeout=None,
        )

    def send(self, frame: bytes) -> None:
        self._transport.send(WSMsgType.TEXT, frame)

    def close(self) -> None:
        self._transport.send_close(WSCloseCode.OK)
        self._transport.disconnect()

    def give_up(self) -> None:
        """A handshake that has timed out can still succeed later."""
        self._is_given_up = True
        if self.is_open:
            self.close()

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport, self.is_open = transport, True
        if self._is_given_up:
            self.close()
        asyncio.get_running_loop().call_later(LISTEN_SECONDS, self._listen)

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self.is_open = self._is_given_up = False
        self.closed.set()

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        self.bytes_received += frame.payload_size + (2 if frame.payload_size < 126 else 4)
        if frame.msg_type == WSMsgType.TEXT and not self._is_given_up:
            self._silent_rounds = 0
            text = frame.get_payload_as_bytes()
            text = self._decompressor.decompress(text + b"\0\0\xff\xff") if frame.rsv1 else text
            self._hear(text)
            if not text.startswith(BEFORE_ADMISSION):
                self._greeted.set()
        elif frame.msg_type == WSMsgType.CLOSE:
            self.close()

    def _listen(self) -> None:
        if not self.is_open:
            return
        if self._silent_rounds == 2:
            self.close()
            return
        if self._silent_rounds:
            self.send(b'{"type":"ping"}')
        self._silent_rounds += 1
        asyncio.get_running_loop().call_later(LISTEN_SECONDS, self._listen)
