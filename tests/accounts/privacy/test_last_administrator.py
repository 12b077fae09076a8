import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.core.exceptions import ValidationError
from django.db import connection

from accounts.models import User
from accounts.privacy import deletion
from tests.accounts.sessions import who
from tests.harness.prepared import PASSWORD

RIGHTS = {"is_staff": True, "is_superuser": True}


def test_the_last_administrator_stays_until_there_is_another(client, make_user):
    client.force_login(make_user("chief", **RIGHTS))
    assert "Delete it for good" not in client.get("/settings/delete/").text
    assert "only administrator" in client.post("/settings/delete/", {"password": PASSWORD}).text
    assert who(client) == "chief"
    make_user("heir", **RIGHTS)
    client.post("/settings/delete/", {"password": PASSWORD})
    assert who(client) is None


@pytest.mark.django_db(transaction=True)
def test_of_two_who_leave_at_once_one_stays(make_user, monkeypatch):
    both, name = threading.Barrier(2), deletion.numbered_name

    def name_after_meeting(stem):
        # Both would get here, past the check, if nothing held the second back.
        with suppress(threading.BrokenBarrierError):
            both.wait(timeout=1)
        return name(stem)

    def leave(user):
        with suppress(ValidationError):
            deletion.delete_account(user_id=user.pk)
        connection.close()

    monkeypatch.setattr(deletion, "numbered_name", name_after_meeting)
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(leave, [make_user("chief", **RIGHTS), make_user("heir", **RIGHTS)]))
    assert User.objects.filter(is_active=True, **RIGHTS).count() == 1


def test_deleting_twice_keeps_the_first_deletions_name(make_user):
    user = make_user("astrid")
    deletion.delete_account(user_id=user.pk)
    first = User.objects.values_list("username", "deleted_at").get()
    deletion.delete_account(user_id=user.pk)
    assert User.objects.values_list("username", "deleted_at").get() == first
