"""Sites that this folder's tests share, so each test uses names of its own. They stop after its last test."""

import pytest

from tests.harness import services
from tests.harness.site import Site


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """A real embedded server."""
    with Site(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture(scope="package")
def cluster(tmp_path_factory):
    """Real PostgreSQL and Redis, two web processes, a Celery worker and beat."""
    if reason := services.missing():
        pytest.skip(reason)
    with Site(tmp_path_factory.mktemp("cluster"), cluster=True, webs=2) as running:
        yield running


@pytest.fixture(params=["site", "cluster"])
def anywhere(request):
    """The embedded site, and then the cluster."""
    return request.getfixturevalue(request.param)
