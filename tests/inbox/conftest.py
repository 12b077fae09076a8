import pytest


class Person:
    def __init__(self, user, client, committing):
        self.user, self.client, self.committing = user, client, committing

    def send(self, method, route, **body):
        with self.committing(execute=True):
            return getattr(self.client, method)(f"/api/v1/{route}", body)

    def opens(self, *others, game="catan", **table):
        response = self.send("post", "matches/", game=game, seats=["me", *others], **table)
        assert response.status_code == 201, response.json()
        return response.json()["id"]

    def does(self, action, match_id, *, status=200, **body):
        response = self.send("post", f"matches/{match_id}/{action}/", **body)
        assert response.status_code == status, response.json()
        return response.json()

    def inbox(self, **filters):
        return self.send("get", "inbox/", **filters).json()["results"]

    def hears(self):
        """The sentences that are new since the last call, oldest first."""
        unread = self.inbox(unread=True)
        self.send("post", "inbox/read/")
        return [notice["text"] for notice in reversed(unread)]


@pytest.fixture
def person(api, make_user, django_capture_on_commit_callbacks):
    def make(name, **fields):
        user = make_user(name, **fields)
        return Person(user, api(user), django_capture_on_commit_callbacks)

    return make


@pytest.fixture
def astrid(person):
    return person("astrid")


@pytest.fixture
def bjorn(person):
    return person("bjorn")


@pytest.fixture
def carl(person):
    return person("carl")
