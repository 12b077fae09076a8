"""The hub and the heartbeat on a real Redis that fails."""

import asyncio
import signal
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import pytest

from games.realtime import broadcast, heartbeat
from games.realtime.hub import Hub
from tests.harness.programs import required
from tests.harness.services import RedisServer


class Listener:
    def __init__(self):
        self.messages = asyncio.Queue()

    def deliver(self, message):
        self.messages.put_nowait(message["type"])


@pytest.fixture
def redis(tmp_path, settings):
    required("redis-server")
    server = RedisServer(tmp_path).start()
    layer = {"BACKEND": "games.realtime.redis_layer.PipeliningLayer", "CONFIG": {"hosts": [server.url]}}
    settings.CHANNEL_LAYERS = {"default": layer}
    yield server
    server.kill()
    broadcast.use_loop(None)


def with_hub(scenario):
    async def run():
        broadcast.use_loop(asyncio.get_running_loop())
        hub = Hub()
        connection = asyncio.create_task(hub.stay_connected())
        try:
            await asyncio.wait_for(scenario(hub), 60)
        finally:
            connection.cancel()

    asyncio.run(run())


def test_those_who_join_or_leave_during_restarts_get_exactly_their_messages(redis):
    async def scenario(hub):
        listeners = {f"group{number}": Listener() for number in range(40)}
        for number, (group, listener) in enumerate(listeners.items()):
            hub.join(group, listener)
            hub.join("passing", listener)
            await asyncio.sleep(0.02)
            if number % 3 == 0:
                hub.restart()
            hub.leave("passing", listener)
        await hub.subscribed()
        assert hub.connections > 1
        broadcast.publish("passing", {"type": "too late"})
        for group, listener in listeners.items():
            broadcast.publish(group, {"type": group})
            assert await listener.messages.get() == group

    with_hub(scenario)


@pytest.mark.parametrize("fault", ["killed", "frozen", "late"])
def test_sockets_catch_up_only_if_messages_may_be_lost_and_are_never_closed(redis, monkeypatch, fault):
    socket = Mock(spec=["catch_up"])
    monkeypatch.setattr(heartbeat, "open_sockets", [])
    monkeypatch.setattr(heartbeat, "check_access", checked := AsyncMock())
    monkeypatch.setattr(heartbeat, "ECHO_SECONDS", 0.05)
    monkeypatch.setattr(heartbeat, "ECHO_ATTEMPTS", 1000)

    async def scenario(hub):
        monkeypatch.setattr(heartbeat, "hub", hub)
        beating = heartbeat.Heartbeat()
        beating.counter = SimpleNamespace(beat=lambda hold: None)
        await beating.connect()
        await beating.beat()
        heartbeat.open_sockets.append(socket)
        redis.kill() if fault == "killed" else redis.popen.send_signal(signal.SIGSTOP)
        if fault == "late":
            asyncio.get_running_loop().call_later(0.3, redis.popen.send_signal, signal.SIGCONT)
        else:
            with monkeypatch.context() as patch, pytest.raises(TimeoutError):
                patch.setattr(heartbeat, "ECHO_ATTEMPTS", 2)
                await beating.beat()
            redis.start() if fault == "killed" else redis.popen.send_signal(signal.SIGCONT)
        while True:
            await beating.beat()
            if fault == "late" or socket.catch_up.called:
                break
            await asyncio.sleep(0.05)
        assert beating.healthy
        monkeypatch.setattr(heartbeat, "HEALTHY_SECONDS", 0)
        assert not beating.healthy

    with_hub(scenario)
    assert socket.catch_up.called == (checked.await_args.args == ([socket],)) == (fault != "late")
