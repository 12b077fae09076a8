"""What tests do with addresses and the links that are mailed to them."""

from allauth.account.models import EmailAddress
from django.test import Client

from accounts.models import User
from tests.accounts.mailbox import links_in
from tests.harness.prepared import PASSWORD, make_user

NEW_PASSWORD = "ravens at dawn"


def with_address(name, address, *, confirmed=True, **fields):
    user = make_user(name, email=address, **fields)
    EmailAddress.objects.create(user=user, email=address, verified=confirmed, primary=True)
    return user


def addresses_of(user):
    """Each of the user's addresses, and whether it is confirmed."""
    return dict(EmailAddress.objects.filter(user=user).values_list("email", "verified"))


def reset_link(mailbox, address, **extra):
    """The link that a visitor gets by asking for a reset, if any."""
    before = len(mailbox.mails)
    assert Client().post("/accounts/password/reset/", {"email": address}, **extra).status_code == 302
    return next((links_in(mail)[0] for mail in mailbox.mails[before:]), None)


def resets(link, client=None, **fields):
    """Whether the link sets a new password."""
    client, before = client or Client(), set(User.objects.values_list("password"))
    form = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD, **fields}
    client.post(client.get(link).get("Location", link), form)
    return set(User.objects.values_list("password")) != before


def change_address(client, address, action="action_add", password=PASSWORD):
    """The page that follows a button of the address page."""
    form = {"email": address, action: ""} | ({"password": password} if password else {})
    return client.post("/accounts/email/", form, follow=True)


def last_link(mailbox, address):
    return links_in(mailbox.to(address)[-1])[0]
