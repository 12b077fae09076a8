import pytest
from django.contrib.auth.models import Group
from django.test import Client

from moderation.permissions import make_moderators_group


@pytest.fixture
def warden(make_user):
    # Tests with real transactions empty the database, and the group with it.
    if not Group.objects.exists():
        make_moderators_group("default")
    user = make_user("warden", is_staff=True)
    user.groups.add(Group.objects.get(name="Moderators"))
    return user


@pytest.fixture
def moderator_client(warden):
    """A moderator's browser."""
    client = Client()
    client.force_login(warden)
    return client


@pytest.fixture
def administrator(make_user):
    return make_user("chief", is_staff=True, is_superuser=True)


@pytest.fixture
def chief(administrator):
    """An administrator's browser."""
    client = Client()
    client.force_login(administrator)
    return client


@pytest.fixture
def troll(make_user):
    return make_user("troll")


@pytest.fixture
def astrid(make_user):
    return make_user("astrid")
