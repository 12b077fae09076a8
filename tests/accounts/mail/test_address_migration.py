"""What the upgrade does to the addresses that version 0.1 could leave behind."""

from importlib import import_module

import pytest
from allauth.account.models import EmailAddress
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from tests.accounts.addresses import addresses_of, reset_link, with_address

pytestmark = pytest.mark.django_db
NAME = "0002_align_addresses"
OLD, NEW = "old@example.org", "new@example.org"


def migrate():
    apps = MigrationLoader(connection).project_state(("accounts", NAME)).apps
    import_module(f"accounts.migrations.{NAME}").align_addresses(apps, None)


# Each row is an address, whether it is confirmed, and whether it is primary.
CASES = {
    "replaced in the admin": (OLD, [(NEW, True, True)], NEW, {NEW: True}),
    "replaced and brought back": (OLD, [(NEW, True, True), (OLD, False, False)], NEW, {NEW: True}),
    "replaced by an unconfirmed one": (OLD, [(NEW, False, True), (OLD, False, False)], NEW, {NEW: False}),
    "added in the admin": ("", [(NEW, True, False)], NEW, {NEW: True}),
    "being changed": (OLD, [(OLD, True, True), (NEW, False, False)], OLD, {OLD: True, NEW: False}),
    "never confirmed": (OLD, [(OLD, False, True)], OLD, {OLD: False}),
    "a superuser's": (OLD, [], OLD, {}),
    "a superuser's, with capitals": ("Old@example.org", [("Old@example.org", True, True)], OLD, {OLD: True}),
}


@pytest.mark.parametrize(("email", "rows", "main", "kept"), CASES.values(), ids=CASES)
def test_the_rows_decide(make_user, mailbox, email, rows, main, kept):
    user = make_user("astrid", email=email)
    for address, verified, primary in rows:
        EmailAddress.objects.create(user=user, email=address, verified=verified, primary=primary)
    migrate()
    user.refresh_from_db()
    assert (user.email, addresses_of(user)) == (main, kept)
    for address in (OLD, NEW):
        assert bool(reset_link(mailbox, address)) == kept.get(address, False)


def test_capitals_stay_where_another_account_has_confirmed_the_address():
    first, second = with_address("astrid", OLD), with_address("chief", OLD.upper())
    migrate()
    assert (addresses_of(first), addresses_of(second)) == ({OLD: True}, {OLD.upper(): True})
