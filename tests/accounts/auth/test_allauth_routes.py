"""allauth brings more routes than this site links to. None of them may open a way round its rules."""

import pytest
from allauth.account.models import EmailAddress
from allauth.account.urls import urlpatterns
from django.urls import reverse

from tests.accounts.addresses import addresses_of, with_address
from tests.accounts.sessions import enter_as_guest, who

USED = {
    *("login", "logout", "inactive", "signup", "email", "email_verification_sent", "confirm_email"),
    *("change_password", "reset_password", "reset_password_done"),
    *("reset_password_from_key", "reset_password_from_key_done"),
}
UNUSED = {
    *("set_password", "reauthenticate", "confirm_login_code"),
    *("request_reauthentication_code", "confirm_reauthentication_code"),
}


def test_every_route_has_been_considered():
    assert {route.name.removeprefix("account_") for route in urlpatterns} == USED | UNUSED


@pytest.mark.parametrize("caller", ["visitor", "guest", "user"])
def test_the_unused_routes_send_and_change_nothing(client, db, mailbox, caller):
    astrid, typo = with_address("astrid", "astrid@example.org"), "typo@example.org"
    EmailAddress.objects.create(user=astrid, email=typo)
    if caller == "guest":
        enter_as_guest(client)
    elif caller == "user":
        client.force_login(astrid)
    name, password = who(client), astrid.password
    form = {
        "email": typo,
        "recipient": typo,
        "code": "1",
        "password1": "ravens at dawn",
        "password2": "ravens at dawn",
    }
    for path in [*(reverse(f"account_{route}") for route in UNUSED), "/accounts/email/"]:
        for answer in (client.get(path), client.post(path, form | {"action_primary": ""})):
            assert answer.status_code in (200, 302, 403, 404), path
    astrid.refresh_from_db()
    assert (mailbox.mails, who(client), astrid.password) == ([], name, password)
    assert (astrid.email, addresses_of(astrid)[typo]) == ("astrid@example.org", False)
