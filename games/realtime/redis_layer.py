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
