"""Runs searches and replays outside a web process, where they would hold up everybody's moves."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

Result = TypeVar("Result")

_pools: dict[str, ProcessPoolExecutor] = {}
_lock = threading.Lock()
_serving = False


def start() -> None:
    global _serving
    _serving = True


def stop() -> None:
    global _serving
    _serving = False
    for kind in list(_pools):
        _discard(kind, _pools[kind])


def think(kind: str, seconds: float, function: Callable[..., Result], *args: Any) -> Result:
    """Call a pure function: in a web process in a child of low priority, in a Celery worker on the spot.

    Each `kind` has its own children, so that a long review never delays a bot's move.
    """
    if not _serving:
        return function(*args)
    with _lock:
        if kind not in _pools:
            size = min(4, max(2, os.cpu_count() or 1)) if kind == "move" else 1
            _pools[kind] = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _set_up_child)
        pool = _pools[kind]
    try:
        call = pool.submit(function, *args)
    except BrokenExecutor:  # A child was killed while idle.
        _discard(kind, pool)
        return think(kind, seconds, function, *args)
    try:
        return call.result(seconds)
    except (BrokenExecutor, TimeoutError):
        if not call.cancel():  # One that only waited its turn is no reason to end the others.
            _discard(kind, pool)
        raise


def _discard(kind: str, pool: ProcessPoolExecutor) -> None:
    with _lock:
        if _pools.get(kind) is pool:
            del _pools[kind]
    # Before Python 3.14 the executor has no public way to end a call that is under way.
    for child in list((pool._processes or {}).values()):
        child.kill()
    pool.shutdown(cancel_futures=True)


def _set_up_child() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
