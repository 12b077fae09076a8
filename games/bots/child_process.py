"""One child process that runs one function at a time, and can be killed without touching any other."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

Result = TypeVar("Result")

# Windows has no SIGKILL, but there any signal ends the process outright.
_KILL = getattr(signal, "SIGKILL", signal.SIGTERM)


class ChildProcess:
    def __init__(self, niceness: int) -> None:
        """Returns once the process is ready, so that starting it counts towards no time limit."""
        self._executor = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _set_up, (niceness,))
        self._killed, self._lock = False, threading.Lock()
        self.pid = self._executor.submit(os.getpid).result()

    def submit(self, function: Callable[..., Result], *args: Any) -> Future[Result]:
        with self._lock:
            if self._killed:
                raise BrokenExecutor
            return self._executor.submit(function, *args)

    def is_alive(self) -> bool:
        return not self._killed and any(child.pid == self.pid for child in multiprocessing.active_children())

    def kill(self) -> None:
        with self._lock:
            if self.is_alive():
                with suppress(ProcessLookupError):
                    os.kill(self.pid, _KILL)
            self._killed = True
            self._executor.shutdown()


def _set_up(niceness: int) -> None:
    # A signal to the whole process group is meant for the server, which then ends its children itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
