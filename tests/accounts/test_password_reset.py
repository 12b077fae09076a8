"""Who gets a reset link, and how long it holds."""

import pytest
from allauth.account.forms import EmailAwarePasswordResetTokenGenerator
from allauth.account.models import EmailAddress
from allauth.account.utils import user_pk_to_url_str

from tests.accounts.addresses import addresses_of, reset_link, resets, with_address

pytestmark = pytest.mark.django_db


@pytest.fixture
def astrid():
    return with_address("astrid", "astrid@example.org")


def test_a_mistyped_new_address_gets_no_link(mailbox, astrid):
    EmailAddress.objects.create(user=astrid, email="astird@example.org")
    assert reset_link(mailbox, "astird@example.org") is None
    assert resets(reset_link(mailbox, "astrid@example.org"))


def test_an_only_address_gets_no_link_until_it_is_confirmed(mailbox, make_user):
    with_address("astrid", "astrid@example.org", confirmed=False)
    make_user("chief", email="chief@example.org", is_superuser=True)
    assert reset_link(mailbox, "astrid@example.org") is None
    assert reset_link(mailbox, "chief@example.org") is None


def test_an_address_that_was_edited_in_the_database_gets_no_link_and_does_not_come_back(mailbox, astrid):
    EmailAddress.objects.update(email="new@example.org")
    assert reset_link(mailbox, "astrid@example.org") is None
    assert resets(reset_link(mailbox, "new@example.org"))
    assert addresses_of(astrid) == {"new@example.org": True}


def test_a_link_that_the_release_sent_is_void_as_nobody_knows_where_it_went(astrid):
    key = EmailAwarePasswordResetTokenGenerator().make_token(astrid)
    assert not resets(f"/accounts/password/reset/key/{user_pk_to_url_str(astrid)}-{key}/")


@pytest.mark.parametrize("event", ["password", "ban", "unconfirmed"])
def test_a_link_ends_with_what_it_was_sent_for(mailbox, astrid, event):
    link = reset_link(mailbox, "astrid@example.org")
    if event == "password":
        astrid.set_password("something else")
    astrid.is_active = event != "ban"
    astrid.save()
    EmailAddress.objects.update(verified=event != "unconfirmed")
    assert not resets(link)
