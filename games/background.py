"""The Celery queues, and starting tasks on them, now or periodically."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from celery import Task, current_app
from kombu import Producer
from kombu.exceptions import ChannelError, OperationalError
from redis import RedisError

log = logging.getLogger(__name__)

DEADLINES, GENERAL, BOTS, REVIEWS = "deadlines", "celery", "bots", "reviews"
MAX_WAITING = {DEADLINES: 1000, GENERAL: 1000, BOTS: 1000, REVIEWS: 50}
BROKER_ERRORS = (OperationalError, RedisError, OSError)


def enqueue(task: "Task[Any, Any] | str", *args: object, queue: str) -> bool:
    """Queue a task, or return `False` at once if the queue is full or the broker is down.

    A queued task can still be lost, so the database must show that its work is undone.
    """
    name = task if isinstance(task, str) else task.name
    try:
        with _producer() as producer:
            if _length(producer, queue) >= MAX_WAITING[queue]:
                log.warning("Could not queue %s: the queue “%s” is full.", name, queue)
                return False
            current_app.send_task(name, args, queue=queue, producer=producer, ignore_result=True)
    except BROKER_ERRORS as error:
        log.warning("Could not queue %s: %s", name, error)
        return False
    return True


def queue_length(queue: str) -> int:
    """The number of tasks that no worker has taken yet. A broker that is down has none."""
    try:
        with _producer() as producer:
            return _length(producer, queue)
    except BROKER_ERRORS:
        return 0


def repeat(task: "Task[Any, Any]", *, seconds: float, queue: str = GENERAL) -> None:
    """Have beat start a task periodically. A run waits until a worker has taken the one before."""
    current_app.conf.beat_schedule[task.name] = {
        "task": task.name,
        "schedule": seconds,
        "options": {"queue": queue},
    }


@contextmanager
def _producer() -> Iterator[Producer]:
    with current_app.producer_pool.acquire(block=True) as producer:
        assert producer.connection
        # By default, kombu would wait for the broker to come back.
        producer.connection.ensure_connection(max_retries=0)
        yield producer


def _length(producer: Producer, queue: str) -> int:
    channel: Any = producer.channel
    try:
        return int(channel.queue_declare(queue, passive=True).message_count)
    except ChannelError:  # To Redis, an empty queue does not exist.
        return 0
