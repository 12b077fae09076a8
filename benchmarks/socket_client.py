"""A page's socket, cheap enough that thousands of them leave the machine to the site."""

import asyncio
from collections.abc import Callable

from picows import WSCloseCode, WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

LISTEN_SECONDS = 10
"""As on a page, a client is pinged once it has been silent for a whole round."""
TIMEOUT_SECONDS = 120


class SocketClient(WSListener):
    def __init__(self, hear: Callable[[bytes], None]) -> None:
        self.is_open = False
        self._hear = hear
        self._silent_rounds = 0
        self._greeted = asyncio.Event()

    @classmethod
    async def open(cls, url: str, path: str, session: str, hear: Callable[[bytes], None]) -> "SocketClient":
        """Returns once the site's first frame has been heard."""
        client = cls(hear)
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await ws_connect(
                lambda: client,
                url.replace("http", "ws", 1) + path,
                extra_headers={"Cookie": f"sessionid={session}"},
                websocket_handshake_timeout=None,
            )
            await client._greeted.wait()
        return client

    def send(self, frame: bytes) -> None:
        self._transport.send(WSMsgType.TEXT, frame)

    def close(self) -> None:
        self._transport.send_close(WSCloseCode.OK)
        self._transport.disconnect()

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport, self.is_open = transport, True
        asyncio.get_running_loop().call_later(LISTEN_SECONDS, self._listen)

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self.is_open = False

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            self._silent_rounds = 0
            self._hear(frame.get_payload_as_bytes())
            self._greeted.set()
        elif frame.msg_type == WSMsgType.CLOSE:
            self.close()

    def _listen(self) -> None:
        if self.is_open:
            if self._silent_rounds:
                self.send(b'{"type":"ping"}')
            self._silent_rounds += 1
            asyncio.get_running_loop().call_later(LISTEN_SECONDS, self._listen)
