"""The channel layer of embedded mode."""

import asyncio
from contextlib import suppress

from channels.layers import InMemoryChannelLayer

from games.rules import Json


class MemoryLayer(InMemoryChannelLayer):  # type: ignore[misc]
    """Channels' own, without what a single `Hub` does not need and would pay for with every message."""

    async def group_send(self, group: str, message: Json) -> None:
        """The message is not copied, because no listener changes it."""
        for channel in self.groups.get(group, ()):
            if channel not in self.channels:
                self.channels[channel] = asyncio.Queue(self.capacity)
            with suppress(asyncio.QueueFull):
                self.channels[channel].put_nowait((0, message))

    def _clean_expired(self) -> None:
        """Channels would walk every group here, and drop the hub from them if the wall clock had stepped."""
