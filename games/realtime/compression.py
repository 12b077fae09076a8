"""Standard WebSocket compression (RFC 7692), at the cost of one frame's memory for each socket.

An update differs little from the one before, so it shrinks to a few hundred bytes if it may refer back to
that one. A compressor that remembered so far back would take over 100 KB for each socket. Instead, a new
compressor is given the last frame as its dictionary, which the client's window holds anyway.
"""

import zlib
from collections.abc import Sequence

from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.typing import ExtensionParameter

MIN_BYTES = 600
"""Smaller frames, such as `ack`, go as they are. They then stay out of the window, and the update in it."""
MAX_DICTIONARY_BYTES = 16_000
LEVEL = 3
"""On real games, 4 and 5 do worse, and 6 saves a ninth of the bytes for half as much time again."""
MEMORY_LEVEL = 6
_FLUSH_MARK = 4


class LastFrameDeflate(PerMessageDeflate):
    def __init__(self, agreed: PerMessageDeflate) -> None:
        # Told that nothing is kept between frames, the base class makes no compressor of its own.
        super().__init__(True, True, agreed.remote_max_window_bits, agreed.local_max_window_bits)
        self._may_refer_back = not agreed.local_no_context_takeover
        self._last = b""

    def encode(self, frame: Frame) -> Frame:
        if frame.opcode is not Opcode.TEXT or not frame.fin or len(frame.data) < MIN_BYTES:
            return frame
        compressor = zlib.compressobj(
            LEVEL, wbits=-self.local_max_window_bits, memLevel=MEMORY_LEVEL, zdict=self._last
        )
        data = compressor.compress(frame.data) + compressor.flush(zlib.Z_SYNC_FLUSH)
        if self._may_refer_back:
            self._last = bytes(frame.data[-MAX_DICTIONARY_BYTES:])
        return Frame(frame.opcode, data[:-_FLUSH_MARK], rsv1=True)


class LastFrameDeflateFactory(ServerPerMessageDeflateFactory):
    def __init__(self) -> None:
        super().__init__(client_no_context_takeover=True)  # So no decompressor is kept either.

    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        response, agreed = super().process_request_params(params, accepted_extensions)
        return response, LastFrameDeflate(agreed)
