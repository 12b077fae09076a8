"""The Celery workers and beat of embedded mode, as threads of the server process."""

import threading

from config.celery import app
from config.operations.beat import BeatScheduler
from config.operations.supervised_threads import SupervisedThread
from config.operations.thread_workers import ThreadWorker
from games import background
from games.bots import process_pool

BEAT_STUCK_SECONDS = 10
STUCK_MARGIN_SECONDS = 30
"""A worker is stuck when all of its threads have been taken for this much longer than a task should run."""
THREADS_AND_TASK_SECONDS = {
    background.GENERAL: (4, 30),
    background.BOTS: (process_pool.BOTS.size, process_pool.BOTS.seconds),
    background.REVIEWS: (process_pool.REVIEWS.size, process_pool.REVIEWS.seconds),
}


class EmbeddedCelery:
    def start(self) -> None:
        app.loader.import_default_modules()
        app.finalize()
        self._workers = [
            ThreadWorker(queue, threads, stuck_seconds=seconds + STUCK_MARGIN_SECONDS)
            for queue, (threads, seconds) in THREADS_AND_TASK_SECONDS.items()
        ]
        self._scheduler, self._stopped = BeatScheduler(app), threading.Event()
        self._beat = SupervisedThread("beat", self._run_beat, stuck_seconds=BEAT_STUCK_SECONDS)
        self._beat.start()

    def stop(self) -> None:
        self._beat.stop()
        self._stopped.set()
        self._scheduler.close()
        for worker in self._workers:
            worker.stop()

    def _run_beat(self) -> None:
        while not self._stopped.wait(self._scheduler.tick()):
            self._beat.note_progress()
