from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import IntegrityError, OperationalError, connection, transaction

from accounts.models import User
from config.sqlite_backend.base import _write_locks

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="Only for SQLite."),
]


def is_locked():
    return _write_locks[str(connection.settings_dict["NAME"])].locked()


def in_another_thread(work):
    def run():
        try:
            return work()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as threads:
        return threads.submit(run).result()


@pytest.mark.parametrize("ending", ["commit", "error", "close"])
def test_a_transaction_holds_the_lock_to_its_end_however_it_ends(ending):
    with suppress(IntegrityError), transaction.atomic():
        with transaction.atomic():
            User.objects.create(username="astrid")
        assert is_locked()
        if ending == "error":
            User.objects.create(username="astrid")
        elif ending == "close":
            connection.close()
    assert (is_locked(), User.objects.count()) == (False, ending == "commit")


def test_a_single_statement_that_fails_frees_the_lock():
    User.objects.create(username="astrid")
    with pytest.raises(IntegrityError):
        User.objects.create(username="astrid")
    assert not is_locked()


def test_writers_wait_for_the_lock_but_not_for_ever_and_readers_do_not_wait(monkeypatch):
    monkeypatch.setitem(connection.settings_dict["OPTIONS"], "timeout", 0.05)
    with _write_locks[str(connection.settings_dict["NAME"])]:
        assert in_another_thread(User.objects.count) == 0
        with pytest.raises(OperationalError, match="locked"):
            in_another_thread(lambda: User.objects.update(is_active=True))
