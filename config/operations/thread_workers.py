"""Celery workers that run as threads of another process, each with one queue and threads of its own."""

import threading
from collections.abc import Callable
from typing import Any

from celery import Celery, current_app
from celery.concurrency.thread import TaskPool
from celery.worker.consumer import Consumer

from config.operations.supervised_threads import SupervisedThread


class BoundedThreadPool(TaskPool):
    """Takes a task only when a thread is free.

    Celery's own pool moves all waiting tasks into a list in memory, where no limit on the queue can see them.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._free_threads = threading.Semaphore(self.limit)
        self.is_stopping: Callable[[], bool] = lambda: False

    def on_apply(self, target: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        def run_and_free_the_thread(*args: Any, **kwargs: Any) -> Any:
            try:
                return target(*args, **kwargs)
            finally:
                self._free_threads.release()

        self._free_threads.acquire()
        return None if self.is_stopping() else super().on_apply(run_and_free_the_thread, *args, **kwargs)

    def on_stop(self) -> None:
        """Celery's pool would wait for its tasks, and a long review would delay the worker's restart."""
        self.executor.shutdown(wait=False)  # type: ignore[attr-defined]


class ThreadWorker:
    def __init__(self, queue: str, threads: int, *, stuck_seconds: float) -> None:
        """It counts as stuck when it has not been ready for a task for `stuck_seconds`."""
        self._queue, self._threads, self._stopping = queue, threads, False
        self._thread = SupervisedThread(queue, self._work, stuck_seconds=stuck_seconds)
        # Celery's set-up is not thread-safe, so the first worker is made in the caller's thread.
        self._unused_worker = self._create_worker()
        self._thread.start()

    def stop(self) -> None:
        """Take no more tasks. Those under way are finished when the process exits."""
        self._stopping = True
        self._thread.stop()

    def _work(self) -> None:
        worker, self._unused_worker = self._unused_worker or self._create_worker(), None
        worker.pool.is_stopping = lambda: self._stopping
        worker.start()

    def _create_worker(self) -> Any:
        note_progress = self._thread.note_progress

        class ReportingConsumer(Consumer):
            def perform_pending_operations(self) -> None:
                """Celery calls this before each wait for a task, and such a wait lasts two seconds."""
                note_progress()
                super().perform_pending_operations()

        # An app remembers which queues its worker reads, so each worker needs an app of its own.
        app = Celery(current_app.main, set_as_current=False, fixups=[])
        app.config_from_object("django.conf:settings", namespace="CELERY")
        return app.WorkController(
            hostname=f"{self._queue}@longhouse",
            queues=[self._queue],
            pool_cls=BoundedThreadPool,
            consumer_cls=ReportingConsumer,
            concurrency=self._threads,
            # With a prefetch limit, this kind of worker can idle for two seconds between tasks.
            prefetch_multiplier=0,
            use_eventloop=False,
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
        )
