import pytest
from django.core.cache import cache
from django.utils import translation
from rest_framework.test import APIClient

from config.translations import compile_catalogues
from games.matches import site_time
from tests.harness import prepared, services
from tests.harness.site import Site


def pytest_configure():
    compile_catalogues()


def pytest_addoption(parser):
    parser.addoption("--database-only", action="store_true", help="only the tests that use the test database")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--database-only"):
        items[:] = [item for item in items if _uses_database(item)]


def _uses_database(item):
    return item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames)


@pytest.fixture(autouse=True)
def _fresh_process_state(request):
    if _uses_database(request.node):
        cache.clear()
        site_time._downtime = 0.0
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


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A real embedded server. All tests share it, so each uses names of its own."""
    with Site(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    """Real PostgreSQL and Redis, two web processes, a Celery worker and beat."""
    if reason := services.missing():
        pytest.skip(reason)
    with Site(tmp_path_factory.mktemp("cluster"), cluster=True, webs=2) as running:
        yield running
