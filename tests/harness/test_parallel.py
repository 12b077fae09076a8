from pathlib import Path

import pytest
import redis
from django.db import connection


def test_a_worker_has_a_database_and_a_redis_server_of_its_own(db, settings, worker_id):
    if worker_id == "master":
        pytest.skip("Left out, because the tests run in one process.")
    assert str(connection.settings_dict["NAME"]).endswith(worker_id)
    if not settings.EMBEDDED:
        with redis.Redis.from_url(settings.REDIS_URL) as server:
            assert f"-{worker_id}-" in Path(server.config_get("dir")["dir"]).name
