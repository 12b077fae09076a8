import socket
import subprocess
import sys

import pytest

from tests.harness import processes

ASK = (
    "from tests.harness import processes as p; p._untried_ports = iter([{}, *p.PORTS]); print(p.free_port())"
)


def test_a_port_that_is_not_yet_in_use_is_not_given_to_another_process():
    port = processes.free_port()
    other = subprocess.check_output([sys.executable, "-c", ASK.format(port)], cwd=processes.ROOT)
    assert int(other) != port


def test_a_port_on_which_something_listens_is_not_given(monkeypatch):
    with socket.create_server(("127.0.0.1", processes.free_port())) as listener:
        monkeypatch.setattr(processes, "_untried_ports", iter([listener.getsockname()[1]]))
        with pytest.raises(RuntimeError, match="No port is free"):
            processes.free_port()
