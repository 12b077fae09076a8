"""Celery workers that run as threads of another process, each with one queue and threads of its own."""

import threading
from collections.abc import Callable
from typing import Any

from celery import Celery, current_app
from celery.concurrency.thread import TaskPool

RESTART_SECONDS = 1


class BoundedThreadPool(TaskPool):
    """Takes a task only when a thread is free.

    Celery's own pool moves all waiting tasks into a list in memory, where no limit on the queue can see them.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._free_threads = threading.Semaphore(self.limit)
        self.stopping = False

    def on_apply(self, target: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        def run_and_free_the_thread(*args: Any, **kwargs: Any) -> Any:
            try:
                return target(*args, **kwargs)
            finally:
                self._free_threads.release()

        self._free_threads.acquire()
        return None if self.stopping else super().on_apply(run_and_free_the_thread, *args, **kwargs)


class ThreadWorker:
    def __init__(self, queue: str, threads: int) -> None:
        self._queue, self._threads, self._stopped = queue, threads, threading.Event()
        self._worker = self._create_worker()
        threading.Thread(target=self._keep_running, name=f"celery-{queue}", daemon=True).start()

    def stop(self) -> None:
        """Take no more tasks. Those under way are finished when the process exits."""
        self._stopped.set()
        if self._worker.pool:
            self._worker.pool.stopping = True

    def _keep_running(self) -> None:
        # After a fatal error Celery logs it and returns. No supervisor would notice a thread that has ended.
        self._worker.start()
        while not self._stopped.wait(RESTART_SECONDS):
            self._worker = self._create_worker()
            self._worker.start()

    def _create_worker(self) -> Any:
        # An app remembers which queues its worker reads, so each worker needs an app of its own.
        app = Celery(current_app.main, set_as_current=False, fixups=[])
        app.config_from_object("django.conf:settings", namespace="CELERY")
        return app.WorkController(
            hostname=f"{self._queue}@longhouse",
            queues=[self._queue],
            pool_cls=BoundedThreadPool,
            concurrency=self._threads,
            # With a prefetch limit, this kind of worker can idle for two seconds between tasks.
            prefetch_multiplier=0,
            use_eventloop=False,
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
        )
