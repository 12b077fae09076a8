"""Who gets a reset link, and how long it holds."""

import pytest
from allauth.account.adapter import get_adapter
from allauth.account.forms import EmailAwarePasswordResetTokenGenerator
from allauth.account.models import EmailAddress
from allauth.account.utils import user_pk_to_url_str

from accounts.auth.tokens import make_token
from accounts.models import User
from tests.accounts.addresses import NEW_PASSWORD, addresses_of, reset_link, resets, with_address
from tests.accounts.sessions import enter_as_guest, log_in, who
from tests.harness.prepared import PASSWORD

pytestmark = pytest.mark.django_db


@pytest.fixture
def astrid():
    return with_address("astrid", "astrid@example.org")


def test_a_mistyped_new_address_gets_no_link(mailbox, astrid):
    EmailAddress.objects.create(user=astrid, email="astird@example.org")
    assert reset_link(mailbox, "astird@example.org") is None
    assert resets(reset_link(mailbox, "astrid@example.org"))
    assert addresses_of(astrid) == {"astrid@example.org": True}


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


@pytest.mark.parametrize("revoke", [True, False])
@pytest.mark.parametrize("way", ["reset", "change"])
def test_a_new_password_offers_to_revoke_the_tokens(client, mailbox, astrid, make_user, way, revoke):
    client.force_login(astrid)
    page = reset_link(mailbox, "astrid@example.org") if way == "reset" else "/accounts/password/change/"
    assert "revoke_tokens" not in client.get(page, follow=True).text
    make_token(user=astrid), make_token(user=make_user("bjorn"))
    assert "revoke_tokens" in client.get(page, follow=True).text
    assert resets(page, client, oldpassword=PASSWORD, **({"revoke_tokens": "on"} if revoke else {}))
    assert (astrid.tokens.exists(), make_user("bjorn").tokens.exists()) == (not revoke, True)


def test_a_reset_lifts_the_lock_that_wrong_guesses_have_put_on_the_name(client, mailbox, astrid):
    for _ in range(10):
        log_in(client, "astrid", "guess")
    resets(reset_link(mailbox, "astrid@example.org"))
    log_in(client, "astrid", NEW_PASSWORD)
    assert who(client) == "astrid"


def test_a_guest_who_opens_anothers_link_keeps_their_session(client, mailbox, astrid):
    guest = enter_as_guest(client)
    link = reset_link(mailbox, "astrid@example.org")
    assert "<strong>astrid</strong>" in client.get(link, follow=True).text
    assert (resets(link, client), who(client)) == (True, guest)


@pytest.mark.parametrize("address", ["astrid@example.org", "unknown@example.org"])
def test_a_request_over_the_limit_says_when_to_ask_again(client, mailbox, astrid, wait, address):
    for _ in range(5):
        reset_link(mailbox, address)
    sent = len(mailbox.mails)
    wait(40 * 60)
    page = client.post("/accounts/password/reset/", {"email": address})
    assert (page.status_code, len(mailbox.mails)) == (429, sent)
    assert "No link was sent. You can ask again in 20 minutes." in page.text
    wait(int(page["Retry-After"]))
    assert bool(reset_link(mailbox, address)) == bool(sent)


def test_a_new_password_does_not_undo_a_ban_that_comes_while_it_is_hashed(astrid):
    User.objects.update(is_active=False)
    get_adapter().set_password(astrid, NEW_PASSWORD)
    stored = User.objects.get()
    assert (stored.is_active, stored.check_password(NEW_PASSWORD)) == (False, True)
