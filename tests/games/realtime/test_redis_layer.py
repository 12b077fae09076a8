"""`PipeliningLayer` uses private parts of channels_redis. This fails if a new version changes them."""

import asyncio

import pytest
from channels_redis.pubsub import RedisPubSubChannelLayer

from games.realtime.redis_layer import PipeliningLayer
from tests.harness.programs import required
from tests.harness.services import RedisServer


@pytest.fixture
def redis_url(tmp_path):
    required("redis-server")
    server = RedisServer(tmp_path)
    yield server.start().url
    server.stop()


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_the_librarys_own_layer_receives_a_batch_in_order(redis_url):
    messages = [{"type": "test", "group": group, "number": n} for n, group in enumerate("abab")]

    async def send_and_receive():
        hosts = [redis_url]
        ours, theirs = PipeliningLayer(hosts=hosts), RedisPubSubChannelLayer(hosts=hosts)
        channel = await theirs.new_channel()
        await theirs.group_add("a", channel)
        await theirs.group_send("a", {"type": "subscribed"})
        await theirs.receive(channel)
        await ours.send_to_groups(messages)
        received = [await theirs.receive(channel) for _ in range(2)]
        await asyncio.gather(ours.flush(), theirs.flush())
        return received

    assert asyncio.run(asyncio.wait_for(send_and_receive(), 60)) == messages[::2]
