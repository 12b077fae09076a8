"""A pytest plugin that keeps pytest-xdist's workers apart.

Each worker already has a data folder from `tests.settings`, and a test database from pytest-django.
"""

import os
import tempfile
from pathlib import Path

from tests.harness.services import RedisServer


def pytest_xdist_setupnodes(config, specs):
    """Start a Redis server for each worker.

    A database number each would not do, because publish and subscribe ignore those numbers.
    """
    if "TEST_REDIS_URL" not in os.environ:
        return
    for spec in specs:
        folder = tempfile.TemporaryDirectory(prefix=f"longhouse-redis-{spec.id}-")
        server = RedisServer(Path(folder.name))
        config.add_cleanup(folder.cleanup)
        config.add_cleanup(server.stop)
        spec.env["TEST_REDIS_URL"] = server.start().url
