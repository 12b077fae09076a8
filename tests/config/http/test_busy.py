from unittest import mock

import pytest
from django.db import OperationalError
from django.test import Client
from psycopg_pool import PoolTimeout
from rest_framework.views import APIView


@pytest.mark.parametrize(("healthy", "code"), [(True, "busy"), (False, "unavailable")])
def test_no_free_database_connection_means_busy_unless_the_database_is_down(db, healthy, code):
    error = OperationalError()
    error.__cause__ = PoolTimeout()
    with (
        mock.patch.object(APIView, "initial", side_effect=error),
        mock.patch("config.middleware.heartbeat", healthy=healthy),
    ):
        reply = Client(raise_request_exception=False).get("/api/v1/matches/")
    assert (reply.status_code, reply.json()["code"], reply["Retry-After"]) == (503, code, "3")
