import fcntl
import os
import random
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parents[2]
PORTS = range(20_000, 32_768)
"""Below those that the system gives to outgoing connections, which could take a stopped server's port."""

_untried_ports = iter(random.sample(PORTS, len(PORTS)))


def free_port():
    """A port that nothing listens on, and that no other test process is given while this one lives."""
    locks = _port_locks()
    for port in _untried_ports:
        with suppress(OSError):
            fcntl.lockf(locks, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, port)
            socket.create_server(("127.0.0.1", port)).close()
            return port
    raise RuntimeError(f"No port is free from {PORTS[0]} to {PORTS[-1]}.")


@cache
def _port_locks():
    """A file in which a lock on byte N reserves port N. A process's locks end with it."""
    path = Path(tempfile.gettempdir()) / f"longhouse-test-ports-{os.getuid()}"
    return os.open(path, os.O_CREAT | os.O_RDWR | os.O_NOFOLLOW, 0o600)


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def wait_for(condition, what, seconds=120, pause=0.1):
    """The first true value of `condition()`."""
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > give_up:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(pause)
    return result


class Process:
    """A program that the tests start, kill and start again. Its output goes to `log`."""

    def __init__(self, command, log, ready=None, stop_signal=signal.SIGTERM, **options):
        self.command, self.log, self.options = [str(part) for part in command], Path(log), options
        self.ready, self.stop_signal = ready, stop_signal
        self.popen = None

    @property
    def pid(self):
        return self.popen.pid

    def start(self, wait=True):
        with self.log.open("ab") as output:
            self.popen = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                **self.options,
            )
        if wait:
            self.wait_until_ready()
        return self

    def wait_until_ready(self):
        def up():
            if self.popen.poll() is not None:
                raise RuntimeError(f"{self.command} ended:\n{self.log.read_text()[-3000:]}")
            return self.ready is None or self.ready()

        wait_for(up, f"{self.log.stem} to start")

    def family(self):
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(self.pid)
            return [parent, *parent.children(recursive=True)]
        return []

    def kill(self):
        """As `kill -9`, children too."""
        if self.popen and self.popen.poll() is None:
            self._end(self.family())

    @contextmanager
    def frozen(self):
        """As `kill -STOP`, children too, and `kill -CONT` afterwards."""
        stopped = set()
        try:
            # A member may start a child just before it is stopped.
            while running := [member for member in self.family() if member not in stopped]:
                for member in running:
                    stopped.add(member)
                    with suppress(psutil.NoSuchProcess):
                        member.suspend()
            yield
        finally:
            for member in stopped:
                with suppress(psutil.NoSuchProcess):
                    member.resume()

    def stop(self):
        if self.popen and self.popen.poll() is None:
            family = self.family()
            os.kill(self.pid, self.stop_signal)
            with suppress(subprocess.TimeoutExpired):
                self.popen.wait(15)
            self._end(family)

    def _end(self, family):
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.kill()
        self.popen.wait()
        wait_for(lambda: not any(map(_is_alive, family)), f"{self.log.stem} to end")


def _is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
