"""An operator sets a user's address."""

import pytest
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from accounts.mail.addresses import replace_address
from accounts.models import User
from tests.accounts.addresses import addresses_of, reset_link, resets, with_address

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def astrid():
    return with_address("astrid", "old@example.org")


@pytest.mark.parametrize(("typed", "stored"), [(" New@Example.org ", "new@example.org"), ("", "")])
def test_earlier_addresses_lose_their_links_and_the_confirmed_one_is_told(mailbox, astrid, typed, stored):
    waiting = EmailConfirmationHMAC(EmailAddress.objects.create(user=astrid, email="typo@example.org")).key
    link = reset_link(mailbox, "old@example.org")
    replace_address(user=astrid, address=typed)
    [notice] = mailbox.mails[1:]
    assert notice["To"] == "old@example.org"
    assert (stored or "has been removed") in notice.get_content()
    assert "An administrator" in notice.get_content()
    assert (resets(link), EmailConfirmationHMAC.from_key(waiting)) == (False, None)
    assert reset_link(mailbox, "old@example.org") is None
    assert astrid.email == User.objects.get().email == stored
    assert addresses_of(astrid) == ({stored: True} if stored else {})


@pytest.mark.parametrize("address", ["typo@example.org", "right@example.org"])
def test_it_rescues_a_player_whose_address_was_never_confirmed(mailbox, address):
    replace_address(user=with_address("astrid", "typo@example.org", confirmed=False), address=address)
    assert mailbox.mails == []
    assert resets(reset_link(mailbox, address))


def test_a_link_stays_void_when_its_address_comes_back(mailbox, astrid):
    link = reset_link(mailbox, "old@example.org")
    replace_address(user=astrid, address="")
    replace_address(user=astrid, address="old@example.org")
    assert not resets(link)


def test_nobody_is_told_of_no_change_or_of_one_that_is_rolled_back(mailbox, astrid):
    replace_address(user=astrid, address="OLD@example.org")
    with transaction.atomic():
        replace_address(user=astrid, address="new@example.org")
        transaction.set_rollback(True)
    assert (mailbox.mails, addresses_of(astrid)) == ([], {"old@example.org": True})


@pytest.mark.parametrize(
    ("address", "fields", "cause"),
    [
        ("nowhere", {}, "valid email"),
        ("a" * 250 + "@example.org", {}, "at most 254"),
        ("Old@example.org", {}, "Another account"),
        ("new@example.org", {"is_guest": True}, "A guest"),
        ("new@example.org", {"deleted_at": timezone.now()}, "deleted account"),
    ],
)
def test_a_refusal_names_its_cause(astrid, make_user, address, fields, cause):
    bjorn = make_user("bjorn", **fields)
    with pytest.raises(ValidationError, match=cause):
        replace_address(user=bjorn, address=address)
    assert addresses_of(bjorn) == {}
