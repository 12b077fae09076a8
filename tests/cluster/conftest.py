import pytest


@pytest.fixture(params=["site", "cluster"])
def anywhere(request):
    """The embedded site, and then the cluster."""
    return request.getfixturevalue(request.param)
