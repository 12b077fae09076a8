import math
import time

import pytest
from django.core.cache import cache
from django.utils import translation
from rest_framework.test import APIClient

from accounts import site_settings
from config.translations import compile_catalogues
from games.core.uptime import Uptime
from games.matches import site_time
from tests.harness import prepared

pytest_plugins = ["tests.harness.parallel", "tests.harness.selection"]


def pytest_configure(config):
    if not hasattr(config, "workerinput"):  # Once, before xdist starts its workers.
        compile_catalogues()


@pytest.fixture(autouse=True)
def _fresh_process_state(request, monkeypatch):
    # Reading the settings again every few seconds would upset the counts of queries.
    monkeypatch.setattr(site_settings, "_copy", None)
    monkeypatch.setattr(site_settings, "refreshed_in_background", False)
    monkeypatch.setattr(site_settings, "FRESH_SECONDS", math.inf)
    if request.node.get_closest_marker("database"):
        cache.clear()
        # No web process counts site time here, and reading it again would upset the counts of queries.
        monkeypatch.setattr(
            site_time, "_reading", site_time.Reading(Uptime(time.time(), 0, {}), time.monotonic())
        )
        monkeypatch.setattr(site_time, "_latest_given", 0.0)
        monkeypatch.setattr(site_time, "READING_SECONDS", math.inf)
    yield
    translation.deactivate()


@pytest.fixture
def make_user(db):
    """`make_user("astrid", is_bot=True)`; the password is `prepared.PASSWORD`."""
    return prepared.make_user


@pytest.fixture
def api(db):
    """`api(user)` is a client logged in as that user, and `api()` a visitor's."""

    def client_of(user=None):
        client = APIClient()
        if user:
            client.force_login(user)
        return client

    return client_of
