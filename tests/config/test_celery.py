import pytest
from kombu import Connection

import config.celery  # noqa: F401
from tests.harness.programs import required
from tests.harness.services import RedisServer


def test_a_worker_survives_losing_redis_while_it_holds_an_unacknowledged_task(tmp_path):
    required("redis-server")
    server = RedisServer(tmp_path)
    try:
        connection = Connection(server.start().url)
        queue = connection.SimpleQueue("bots")
        queue.put("a task")
        assert queue.get(timeout=30).payload == "a task"
        # It takes a second channel, and both must be waiting for a message when Redis goes.
        other = connection.SimpleQueue("reviews", channel=connection.channel())
        with pytest.raises(other.Empty):
            other.get(timeout=0.1)
        server.kill()
    finally:
        server.stop()
    # These are the steps that Celery's consumer takes. Any error but a lost connection ends the worker.
    connection.collect()
    connection.close()
    assert not connection.connected
