"""The socket on which a web process waits for connections."""

import socket

BACKLOG = 65_535
"""The system lowers this to its own limit, which on Linux is `net.core.somaxconn`."""
ACCEPTS_A_ROUND = 32


def listen(host: str, port: int) -> list[socket.socket]:
    """Several handles of one listening socket, all of which are to be served.

    In each round of its loop, uvloop accepts one connection from a handle. A busy process makes few rounds,
    and players who wait in the system's backlog are not seen, so their clocks would run on.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.create_server((host, port), family=family, backlog=BACKLOG) as listener:
        return [listener.dup() for _ in range(ACCEPTS_A_ROUND)]
