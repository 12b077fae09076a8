"""The Celery worker and beat of embedded mode, as threads of the server process."""

import threading
from typing import Any

from celery.beat import Service

from config.celery import app

# Threads mostly wait: for SQLite, or for the child process in which a bot thinks.
THREADS = 32


class EmbeddedCelery:
    def start(self) -> None:
        app.loader.import_default_modules()
        app.finalize()
        self._beat = Service(app, max_interval=1, scheduler_cls=app.conf.beat_scheduler)
        self._worker: Any = app.WorkController(
            hostname="embedded@longhouse",
            pool_cls="threads",
            concurrency=THREADS,
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
        )
        for service in (self._worker, self._beat):
            threading.Thread(target=service.start, name="celery", daemon=True).start()

    def stop(self) -> None:
        self._beat.stop()
        self._worker.consumer.task_consumer.cancel()
