"""The Celery workers and beat of embedded mode, as threads of the server process."""

import threading

from celery.beat import Service

from config.celery import app
from config.operations.thread_workers import ThreadWorker
from games import background
from games.bots import process_pool

# SQLite has one writer, and many threads could keep the heartbeat from its lock.
THREADS = {
    background.GENERAL: 4,
    background.BOTS: process_pool.BOTS.size,
    background.REVIEWS: process_pool.REVIEWS.size,
}


class EmbeddedCelery:
    def start(self) -> None:
        app.loader.import_default_modules()
        app.finalize()
        self._workers = [ThreadWorker(queue, threads) for queue, threads in THREADS.items()]
        self._beat = Service(app, max_interval=1, scheduler_cls=app.conf.beat_scheduler)
        threading.Thread(target=self._beat.start, name="celery-beat", daemon=True).start()

    def stop(self) -> None:
        self._beat.stop(wait=True)
        for worker in self._workers:
            worker.stop()
