"""Starting Celery tasks, now or periodically."""

import logging
from typing import Any

from celery import Task, current_app
from kombu.exceptions import OperationalError
from redis import RedisError

log = logging.getLogger(__name__)


def enqueue(task: "Task[Any, Any] | str", *args: object, queue: str = "celery") -> None:
    """Queue a task if the broker is there. Whatever it is for must be found again by a periodic task."""
    name = task if isinstance(task, str) else task.name
    try:
        with current_app.producer_pool.acquire(block=True) as producer:
            # Left to itself, kombu would wait for the broker to come back.
            assert producer.connection
            producer.connection.ensure_connection(max_retries=0)
            current_app.send_task(name, args, queue=queue, producer=producer, ignore_result=True)
    except (OperationalError, RedisError, OSError) as error:
        log.warning("Could not queue %s: %s", name, error)


def repeat(task: "Task[Any, Any]", *, seconds: float) -> None:
    """Have beat start a task periodically. Runs that pile up while no worker is there are dropped."""
    current_app.conf.beat_schedule[task.name] = {
        "task": task.name,
        "schedule": seconds,
        "options": {"expires": max(seconds, 10)},
    }
