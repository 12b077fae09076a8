import asyncio
import socket
from contextlib import ExitStack

import uvloop

from config.operations.listener import listen


def test_a_crowd_is_accepted_in_a_few_rounds_of_the_event_loop():
    accepted = []

    class Counted(asyncio.Protocol):
        def connection_made(self, transport):
            accepted.append(transport)

    async def rounds_for(crowd):
        with ExitStack() as stack:
            listeners = listen("127.0.0.1", 0)
            for listener in listeners:
                stack.callback((await asyncio.get_running_loop().create_server(Counted, sock=listener)).close)
            for _ in range(crowd):
                stack.enter_context(socket.create_connection(listeners[0].getsockname()))
            rounds = 0
            while len(accepted) < crowd:
                await asyncio.sleep(0)
                rounds += 1
            for transport in accepted:
                transport.close()
            return rounds

    assert uvloop.run(rounds_for(96)) < 10
