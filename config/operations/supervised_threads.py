"""Threads that are started again whenever they end, and that can say whether they are working."""

import logging
import threading
import time
from collections.abc import Callable

log = logging.getLogger(__name__)

RESTART_SECONDS = 1

_threads: dict[str, "SupervisedThread"] = {}


def failing_threads() -> list[str]:
    """The names of this process's workers, and of its beat, that are dead or stuck. It never blocks."""
    return [name for name, thread in list(_threads.items()) if thread.is_failing()]


class SupervisedThread:
    """Calls `work` again whenever it returns or raises. `work` must keep calling `note_progress`."""

    def __init__(self, name: str, work: Callable[[], object], *, stuck_seconds: float) -> None:
        self._name, self._work, self._stuck_seconds = name, work, stuck_seconds
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._keep_running, name=f"celery-{name}", daemon=True)
        self._progress_at: float | None = None

    def start(self) -> None:
        self.note_progress()
        _threads[self._name] = self
        self._thread.start()

    def stop(self) -> None:
        """Do not call `work` again. Ending the present call is up to the owner."""
        self._stopped.set()
        if _threads.get(self._name) is self:
            del _threads[self._name]

    def note_progress(self) -> None:
        self._progress_at = time.monotonic()

    def is_failing(self) -> bool:
        progress_at = self._progress_at
        return progress_at is None or time.monotonic() - progress_at > self._stuck_seconds

    def _keep_running(self) -> None:
        while True:
            try:
                self._work()
            except BaseException:
                log.exception("The thread “%s” has died.", self._name)
            self._progress_at = None
            if self._stopped.wait(RESTART_SECONDS):
                return
            log.warning("The thread “%s” is started again.", self._name)
