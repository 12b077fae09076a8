"""Adding, changing, confirming and removing an address."""

import pytest
from allauth.account.models import EmailAddress
from django.core.exceptions import ValidationError
from django.test import Client

from accounts.mail import addresses
from accounts.models import User
from tests.accounts.addresses import addresses_of, change_address, last_link, reset_link, resets, with_address
from tests.accounts.sessions import enter_as_guest, who
from tests.harness.prepared import PASSWORD

pytestmark = pytest.mark.django_db
OLD, NEW = "old@example.org", "new@example.org"


@pytest.fixture
def astrid(client):
    client.force_login(user := with_address("astrid", OLD))
    return user


@pytest.fixture
def link(client, astrid, mailbox):
    change_address(client, NEW)
    return last_link(mailbox, NEW)


@pytest.fixture(params=["visitor", "guest", "user"])
def stranger(request, make_user):
    client = Client()
    if request.param == "guest":
        enter_as_guest(client)
    elif request.param == "user":
        client.force_login(make_user("bjorn"))
    return client


@pytest.mark.parametrize("password", [None, "guess"])
@pytest.mark.parametrize(("address", "action"), [(NEW, "action_add"), (OLD, "action_remove")])
def test_a_session_alone_changes_nothing(client, astrid, mailbox, password, address, action):
    page = change_address(client, address, action, password)
    assert (addresses_of(astrid), mailbox.mails) == ({OLD: True}, [])
    assert 'type="password"' in page.text
    assert ("This is not your password." in page.text) == bool(password)


def test_a_first_address_needs_the_password_too(client, make_user, mailbox):
    client.force_login(user := make_user("astrid"))
    change_address(client, NEW, password=None)
    assert addresses_of(user) == {}
    change_address(client, " New@Example.org ")
    assert addresses_of(user) == {NEW: False}


def test_the_old_address_hears_of_the_request_and_of_the_change_and_loses_its_link(
    client, astrid, mailbox, link
):
    [asked] = mailbox.to(OLD)
    assert NEW in asked.get_content()
    assert link not in asked.get_content()
    old_link = reset_link(mailbox, OLD)
    assert "You have confirmed" in client.post(link, follow=True).text
    assert f"is now {NEW}" in mailbox.to(OLD)[-1].get_content()
    assert (addresses_of(astrid), User.objects.get().email) == ({NEW: True}, NEW)
    assert (resets(old_link), reset_link(mailbox, OLD)) == (False, None)


def test_a_removed_address_is_told_once_and_loses_its_link(client, astrid, mailbox):
    old_link = reset_link(mailbox, OLD)
    for _ in range(2):
        assert change_address(client, OLD, "action_remove").status_code == 200
    assert [mail["Subject"] for mail in mailbox.mails[1:]] == [
        "[Longhouse] Your e-mail address has been removed"
    ]
    assert (addresses_of(astrid), User.objects.get().email, resets(old_link)) == ({}, "", False)


def test_whoever_gets_a_link_by_mistake_cannot_confirm_it_and_stays_who_they_are(
    astrid, mailbox, link, stranger
):
    name = who(stranger)
    assert 'type="password"' in stranger.get(link).text
    stranger.post(link)
    stranger.post(link, HTTP_X_REQUESTED_WITH="XMLHttpRequest")
    assert "This is not" in stranger.post(link, {"password": "guess"}).text
    assert (addresses_of(astrid), who(stranger)) == ({OLD: True, NEW: False}, name)
    assert reset_link(mailbox, NEW) is None


def test_the_password_confirms_in_any_browser_and_logs_only_a_visitor_in(astrid, link, stranger):
    name = who(stranger)
    assert "You have confirmed" in stranger.post(link, {"password": PASSWORD}, follow=True).text
    assert (addresses_of(astrid), who(stranger)) == ({NEW: True}, name or "astrid")


def test_confirming_does_not_log_a_banned_user_in(link):
    User.objects.update(is_active=False)
    visitor = Client()
    assert visitor.post(link, {"password": PASSWORD}).url == "/accounts/inactive/"
    assert "_auth_user_id" not in visitor.session


def test_an_account_without_a_password_is_not_confirmed_by_a_stranger(astrid, link):
    astrid.set_unusable_password()
    astrid.save()
    Client().post(link)
    assert addresses_of(astrid)[NEW] is False


@pytest.mark.slow
def test_guesses_at_a_link_count_as_failed_log_ins(astrid, link):
    for _ in range(10):
        Client().post(link, {"password": "guess"})
    assert "Too many failed attempts" in Client().post(link, {"password": PASSWORD}).text
    assert addresses_of(astrid)[NEW] is False


def test_a_link_that_is_used_corrected_or_old_says_so(client, astrid, mailbox, link, wait):
    change_address(client, "right@example.org")
    assert "has expired or has been used" in client.post(link).text
    client.post(right := last_link(mailbox, "right@example.org"))
    assert "has expired or has been used" in client.post(right).text
    change_address(client, "late@example.org")
    wait(3 * 86400 + 1)
    assert "has expired or has been used" in client.post(last_link(mailbox, "late@example.org")).text
    assert addresses_of(astrid) == {"right@example.org": True, "late@example.org": False}


def test_an_address_that_was_withdrawn_a_moment_ago_is_not_confirmed(astrid, link):
    seen = EmailAddress.objects.get(email=NEW)
    addresses.replace_address(user=astrid, address=OLD)
    with pytest.raises(ValidationError, match="expired"):
        addresses.confirm_address(seen)
    assert addresses_of(astrid) == {OLD: True}


def test_of_two_accounts_that_type_one_address_the_first_to_confirm_has_it(
    client, astrid, mailbox, link, wait
):
    other = Client()
    other.force_login(bjorn := with_address("bjorn", "bjorn@example.org"))
    wait(180)
    change_address(other, NEW)
    other.post(last_link(mailbox, NEW))
    assert "Another account has already confirmed" in client.get(link).text
    assert "Another account has already confirmed" in client.post(link, follow=True).text
    assert (addresses_of(astrid), addresses_of(bjorn)) == ({OLD: True, NEW: False}, {NEW: True})
    with pytest.raises(ValidationError, match="Another account"):
        addresses.confirm_address(EmailAddress.objects.get(user=astrid, email=NEW))
    assert addresses_of(astrid) == {OLD: True, NEW: False}


@pytest.mark.parametrize("action", ["action_send", "action_add"])
def test_asking_again_too_soon_says_that_nothing_was_sent_and_when_to_ask(
    client, mailbox, link, wait, action
):
    assert "No link was sent. You can ask again in 3 minutes." in change_address(client, NEW, action).text
    wait(130)
    assert "You can ask again in 1 minute." in change_address(client, NEW, action).text
    assert len(mailbox.to(NEW)) == 1
    wait(60)
    assert "Confirmation email sent" in change_address(client, NEW, action).text
    assert (len(mailbox.to(NEW)), len(mailbox.to(OLD))) == (2, 1)
    assert "You have confirmed" in client.post(link, follow=True).text


def test_a_link_that_the_mail_server_refused_can_be_asked_for_again_at_once(client, astrid, mailbox):
    mailbox.refusing = True
    assert "could not be sent" in change_address(client, NEW).text
    mailbox.refusing = False
    change_address(client, NEW, "action_send", password=None)
    assert len(mailbox.to(NEW)) == 1


@pytest.mark.slow
def test_too_many_changes_say_when_to_come_back(client, astrid, mailbox):
    for number in range(20):
        change_address(client, f"try{number}@example.org")
    page = change_address(client, NEW)
    assert (page.status_code, mailbox.to(NEW)) == (429, [])
    assert "No link was sent. You can ask again in 60 minutes." in page.text


def test_the_confirmed_address_is_not_added_or_mailed_again(client, astrid, mailbox):
    assert "already your address" in change_address(client, OLD.upper()).text
    change_address(client, OLD, "action_send")
    assert (addresses_of(astrid), mailbox.mails) == ({OLD: True}, [])


@pytest.mark.parametrize("action", ["action_add", "action_send", "action_remove", "action_primary"])
@pytest.mark.parametrize(
    "address", ["", "a\0b@example.org", "a" * 250 + "@example.org", "a@b.org\r\nBcc: c@d.org"]
)
def test_what_is_no_address_changes_nothing(client, astrid, mailbox, action, address):
    assert change_address(client, address, action).status_code == 200
    assert (addresses_of(astrid), mailbox.mails) == ({OLD: True}, [])
