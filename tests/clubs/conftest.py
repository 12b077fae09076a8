import pytest

from clubs import editing, joining


@pytest.fixture
def astrid(make_user):
    """The club's organiser."""
    return make_user("astrid")


@pytest.fixture
def club(astrid):
    return editing.create_club(user=astrid, name="Fjord Folk", description="Tuesdays at eight.")


@pytest.fixture
def member(club, make_user):
    def join(name, **fields):
        user = make_user(name, **fields)
        joining.join(club_id=club.id, user=user, key=club.key)
        return user

    return join


@pytest.fixture
def bjorn(member):
    """A member."""
    return member("bjorn")


@pytest.fixture
def carl(make_user):
    """A stranger."""
    return make_user("carl")


@pytest.fixture
def post(api, club):
    """`post(user, "join", key=…)` calls a route of the club, and checks the status."""

    def call(user, route, status=200, **body):
        response = api(user).post(f"/api/v1/clubs/{club.id}/{route}/", body)
        assert response.status_code == status, response.text
        return response.json()

    return call


@pytest.fixture
def inbox(api):
    return lambda user: [notice["text"] for notice in api(user).get("/api/v1/inbox/").json()["results"]]
