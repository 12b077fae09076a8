"""Gives some processes only a part of one core, as a crowded host would."""

import multiprocessing
import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.synchronize import Event

import psutil

PERIOD_SECONDS = 0.06
PERIODS_BETWEEN_LOOKS = 10


@contextmanager
def limited_children(share: float) -> Iterator[None]:
    """Keeps this process's descendants on one core, and stops them for the rest of each short period."""
    spawn = multiprocessing.get_context("spawn")
    done = spawn.Event()
    limiter = spawn.Process(target=_limit, args=(os.getpid(), share, done))
    limiter.start()
    try:
        yield
    finally:
        done.set()
        limiter.join()


def _limit(parent: int, share: float, done: Event) -> None:
    core = {min(os.sched_getaffinity(0))}
    while not done.is_set():
        children = [child for child in psutil.Process(parent).children(True) if child.pid != os.getpid()]
        for child in children:
            with suppress(psutil.NoSuchProcess, ProcessLookupError):
                for thread in child.threads():
                    os.sched_setaffinity(thread.id, core)
        for _ in range(PERIODS_BETWEEN_LOOKS):
            for action, part in ((signal.SIGSTOP, 1 - share), (signal.SIGCONT, share)):
                for child in children if share < 1 else ():
                    with suppress(psutil.NoSuchProcess):
                        child.send_signal(action)
                time.sleep(part * PERIOD_SECONDS)
