"""A channel layer that uses private parts of channels_redis. `test_redis_layer.py` guards them."""

from collections.abc import Sequence

from channels_redis.pubsub import RedisPubSubChannelLayer

from games.rules import Json


class PipeliningLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    """The pub/sub layer on one Redis server, able to send many messages in one round trip.

    Sent one at a time, each would wait for its turn in a busy event loop, and a backlog would only grow.
    """

    async def send_to_groups(self, messages: Sequence[Json]) -> None:
        layer = self._get_layer()
        [server] = layer._shards
        server._ensure_redis()
        async with server._redis.pipeline(transaction=False) as pipeline:
            for message in messages:
                pipeline.publish(layer._get_group_channel_name(message["group"]), self.serialize(message))
            await pipeline.execute()

    async def change_groups(self, channel: str, *, add: Sequence[str], discard: Sequence[str]) -> None:
        """Does `group_add` and `group_discard` in two commands. No other channel may use these groups."""
        layer = self._get_layer()
        [server] = layer._shards
        added, discarded = ([*map(layer._get_group_channel_name, groups)] for groups in (add, discard))
        layer.groups |= {name: {channel} for name in added}
        if subscribed := [name for name in discarded if layer.groups.pop(name, None)]:
            await server._pubsub.unsubscribe(*subscribed)
        if added:
            await server._pubsub.subscribe(*added)
