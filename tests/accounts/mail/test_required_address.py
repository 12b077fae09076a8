"""With LONGHOUSE_REQUIRE_EMAIL, whoever knows the password can always give an address."""

import pytest
from django.core.management import call_command
from django.test import Client

from accounts.mail.addresses import replace_address
from accounts.models import User
from tests.accounts.addresses import addresses_of, change_address, last_link, with_address
from tests.accounts.sessions import enter_as_guest, log_in, sign_up, who
from tests.harness.prepared import PASSWORD

pytestmark = pytest.mark.django_db
WAITING = "/accounts/confirm-email/"
TYPO, RIGHT = "astird@example.org", "astrid@example.org"


@pytest.fixture(autouse=True)
def _required(settings):
    settings.ACCOUNT_SIGNUP_FIELDS = ["username*", "email*", "password1*", "password2*"]
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"


def give(client, address):
    return client.post(WAITING, {"email": address}, follow=True)


@pytest.mark.parametrize("as_guest", [False, True])
@pytest.mark.parametrize("way", ["no address", "mistyped", "signing up"])
def test_an_address_is_given_or_corrected_and_its_link_logs_in(client, make_user, mailbox, way, as_guest):
    guest = enter_as_guest(client) if as_guest else None
    if way == "signing up":
        answer, guest = sign_up(client, "astrid", email=TYPO, next="/friends/"), None
    else:
        make_user("astrid") if way == "no address" else with_address("astrid", TYPO, confirmed=False)
        answer = client.post(
            "/accounts/login/", {"login": "astrid", "password": PASSWORD, "next": "/friends/"}
        )
    assert (answer.url, who(client)) == (WAITING, guest)
    assert (TYPO in client.get(WAITING).text) == (way != "no address")
    assert "Confirmation email sent" in give(client, RIGHT).text
    assert who(client) == guest
    assert client.post(last_link(mailbox, RIGHT)).url == "/friends/"
    assert (who(client), addresses_of(User.objects.get(username="astrid"))) == ("astrid", {RIGHT: True})


def test_a_guest_who_signs_up_is_the_same_user_after_confirming(client, mailbox):
    enter_as_guest(client)
    guest = User.objects.get()
    assert "This field is required" in sign_up(client, "astrid").text
    sign_up(client, "astrid", email=RIGHT)
    assert who(client) is None
    client.post(last_link(mailbox, RIGHT))
    assert (who(client), User.objects.get().pk) == ("astrid", guest.pk)


@pytest.mark.parametrize("email", ["", "Chief@Example.org"])
def test_a_superuser_from_the_command_line_gets_in(client, mailbox, monkeypatch, email):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", username="chief", email=email, interactive=False)
    log_in(client, "chief")
    if not email:
        give(client, "chief@example.org")
    client.post(last_link(mailbox, "chief@example.org"))
    assert who(client) == "chief"


@pytest.mark.parametrize("event", ["wrong password", "time", "new password", "ban", "confirmed"])
def test_no_address_is_taken_without_a_fresh_and_right_password(client, make_user, mailbox, wait, event):
    user = make_user("astrid")
    log_in(client, "astrid", "guess" if event == "wrong password" else PASSWORD)
    if event == "new password":
        user.set_password("something else")
    user.is_active = event != "ban"
    user.save()
    if event == "confirmed":
        replace_address(user=user, address=RIGHT)
    wait(901 if event == "time" else 0)
    page = give(client, TYPO)
    assert (TYPO in addresses_of(user), mailbox.mails) == (False, [])
    assert "Log in again" in page.text


def test_one_accounts_password_confirms_no_other_accounts_address(client, make_user, mailbox):
    sign_up(Client(), "astrid", email=TYPO)
    make_user("bjorn")
    log_in(client, "bjorn")
    client.post(last_link(mailbox, TYPO))
    assert (addresses_of(User.objects.get(username="astrid")), who(client)) == ({TYPO: False}, None)


def test_logging_in_again_too_soon_says_that_no_link_was_sent(client, mailbox):
    sign_up(Client(), "astrid", email=RIGHT)
    assert "No link was sent. You can ask again in 3 minutes." in log_in(client, "astrid", follow=True).text
    assert len(mailbox.mails) == 1


@pytest.mark.slow
def test_corrections_are_limited_like_other_changes(client, make_user, mailbox):
    make_user("astrid")
    log_in(client, "astrid")
    answers = [give(client, f"try{number}@example.org").status_code for number in range(21)]
    assert (answers[-2:], len(mailbox.mails)) == ([200, 429], 20)


def test_an_address_that_another_account_typed_first_is_still_free(client, mailbox):
    with_address("bjorn", RIGHT, confirmed=False)
    sign_up(client, "astrid", email=RIGHT)
    client.post(last_link(mailbox, RIGHT))
    assert who(client) == "astrid"


def test_only_the_mailbox_learns_that_its_address_has_an_account(client, mailbox):
    with_address("bjorn", RIGHT)
    page = client.get(sign_up(client, "astrid", email=RIGHT).url)
    assert "Confirmation email sent" in page.text
    assert "Another account" not in page.text
    assert "Another account has already confirmed" in client.post(last_link(mailbox, RIGHT)).text
    give(client, "second@example.org")
    client.post(last_link(mailbox, "second@example.org"))
    assert who(client) == "astrid"


def test_whoever_is_logged_in_already_is_told_and_can_give_an_address(client, make_user, mailbox):
    client.force_login(make_user("astrid"))
    assert "before you next log in" in client.get("/settings/").text
    assert client.get(WAITING).url == "/accounts/email/"
    change_address(client, RIGHT)
    client.post(last_link(mailbox, RIGHT))
    assert "before you next log in" not in client.get("/settings/").text


def test_the_confirmed_address_cannot_be_removed(client):
    client.force_login(user := with_address("astrid", RIGHT))
    assert "action_remove" not in client.get("/accounts/email/").text
    assert "This site needs a confirmed address" in change_address(client, RIGHT, "action_remove").text
    assert addresses_of(user) == {RIGHT: True}
