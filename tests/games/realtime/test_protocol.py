"""`SocketProtocol` in a real Uvicorn server. This fails if a new version changes the private parts."""

import asyncio
import json
import random
import socket
from contextlib import asynccontextmanager

import pytest
import uvicorn
from websockets.asyncio.client import connect
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory as Deflate

from games.realtime.protocol import SEND_NOW, SocketProtocol


@asynccontextmanager
async def served(script, **options):
    """A client of a server that accepts it, and then runs `script(send_now, protocol)`."""

    async def application(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        send_now = scope["extensions"][SEND_NOW]["call"]
        script(send_now, send_now.__self__)
        while (message := await receive())["type"] == "websocket.receive":
            await send({"type": "websocket.send", "text": message["text"]})

    listener = socket.create_server(("127.0.0.1", 0))
    server = uvicorn.Server(uvicorn.Config(application, ws=SocketProtocol, lifespan="off", log_config=None))
    serving = asyncio.create_task(server.serve([listener]))
    try:
        async with connect(f"ws://127.0.0.1:{listener.getsockname()[1]}", proxy=None, **options) as client:
            yield client
    finally:
        server.should_exit = True
        await serving


def updates(count, size=900):
    chance = random.Random(1)
    numbers = [chance.randrange(10**6) for _ in range(size)]
    for _ in range(count):
        numbers[chance.randrange(size)] = chance.randrange(10**6)
        yield json.dumps({"größe": numbers}, ensure_ascii=False)


@pytest.mark.parametrize(
    "offer",
    [
        None,
        Deflate(),
        Deflate(client_max_window_bits=None),
        Deflate(server_no_context_takeover=True),
        Deflate(server_max_window_bits=9),
    ],
)
def test_a_client_reads_every_frame_whatever_it_offers(offer):
    frames = [*updates(3), "{}", *updates(2), *updates(2, size=9000), "", *updates(2)]

    async def exchange():
        options = {"compression": None, "extensions": offer and [offer]}
        async with served(lambda send_now, _: list(map(send_now, frames)), **options) as client:
            assert [await client.recv() for _ in frames] == frames
            for frame in frames:
                await client.send(frame)
                assert await client.recv() == frame

    asyncio.run(exchange())


def test_an_update_costs_little_more_than_what_changed_even_after_a_small_frame():
    sizes = []

    def script(send_now, protocol):
        [deflate] = protocol.conn.extensions
        encode = deflate.encode
        deflate.encode = lambda frame: sizes.append(len((sent := encode(frame)).data)) or sent
        for frame in updates(5):
            send_now(frame)
            send_now("{}")

    async def exchange():
        async with served(script) as client:
            return [len(await client.recv()) for _ in range(10)]

    assert asyncio.run(exchange())[2] > 7000
    assert max(sizes[1:]) < 200


def test_a_congested_line_takes_no_more_and_only_a_silent_one_is_pinged():
    seen = []

    def script(send_now, protocol):
        protocol.pause_writing()
        seen.append(send_now("held back"))
        protocol.resume_writing()
        for silent_for in (0, 60):
            protocol.stop_keepalive()
            protocol._heard_at -= silent_for
            protocol.send_keepalive_ping()
            seen.append((protocol.ping_timer is not None, protocol.pending_ping_payload is not None))
        send_now("done")

    async def exchange():
        async with served(script) as client:
            return await client.recv()

    assert asyncio.run(exchange()) == "done"
    assert seen == [False, (True, False), (False, True)]
