"""One child process that runs one function at a time, and can be killed without touching any other.

It is reached through a bare pipe. A `ProcessPoolExecutor` would pass each job through two more threads.
"""

import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

Result = TypeVar("Result")


class ChildDied(Exception):
    pass


class ChildTooSlow(Exception):
    pass


class ChildProcess:
    def __init__(self, niceness: int) -> None:
        """Returns once the process is ready, so that starting it counts towards no time limit."""
        context = multiprocessing.get_context("spawn")
        self._pipe, childs_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(childs_end, niceness))
        with childs_end:
            self._process.start()
        self.run(os.getpid, (), seconds=None)

    def run(self, function: Callable[..., Result], args: tuple[Any, ...], *, seconds: float | None) -> Result:
        """Raises what the function raises. After `ChildDied` or `ChildTooSlow`, the process has ended."""
        job = pickle.dumps((function, args))
        try:
            self._pipe.send_bytes(job)
            answer = self._pipe.recv_bytes() if self._pipe.poll(seconds) else None
        except (EOFError, OSError) as error:
            self.kill()
            raise ChildDied from error
        if answer is None:
            self.kill()
            raise ChildTooSlow
        result: Result
        result, failure = pickle.loads(answer)
        if failure:
            raise failure
        return result

    def is_alive(self) -> bool:
        return self._process.is_alive()

    def kill(self) -> None:
        self._process.kill()
        self._process.join()


def _serve(pipe: Connection, niceness: int) -> None:
    # A signal to the whole process group is meant for the server, which then ends its children itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    _lower_priority(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes()))


def _answer(job: bytes) -> bytes:
    try:
        function, args = pickle.loads(job)
        return pickle.dumps((function(*args), None))
    except Exception as error:
        error.add_note(f"In the child process:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


def _lower_priority(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    if hasattr(os, "SCHED_BATCH"):
        # Otherwise Linux lets a child that gets a job take the core from the server's thread that sent it.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
