"""Sending mail, and the links that stop it."""

import logging

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation

from accounts.models import User

log = logging.getLogger(__name__)

_UNSUBSCRIBE = signing.Signer(salt="accounts.unsubscribe", sep=".")


def site_sends_mail() -> bool:
    """Without a mail server, mail is only written to the site's log."""
    return "console" not in settings.EMAIL_BACKEND


def deliver(mail: EmailMessage) -> bool:
    """Whether the mail server took it. A failure is logged, and never raised."""
    try:
        mail.send()
    except (OSError, ValueError) as error:  # Those of SMTP and TLS are OSErrors too.
        log.warning("Could not send “%s”: %r", mail.subject, error)
        return False
    return True


def confirmed_address(user: User) -> str | None:
    addresses = EmailAddress.objects.filter(user=user, verified=True).order_by("-primary")
    address: str | None = addresses.values_list("email", flat=True).first()
    return address


def turn_mail(user: User, address: str, turns: list[dict[str, object]]) -> EmailMessage:
    """Each turn has `game` (still in English), `opponents`, `hours` left and `path`."""
    stop = settings.SITE_URL + reverse("unsubscribe", args=[_UNSUBSCRIBE.sign(str(user.pk))])
    context = {"name": user.username, "turns": turns, "site": settings.SITE_URL, "stop": stop}
    with translation.override(user.mail_language):
        subject = render_to_string("accounts/mail/turns_subject.txt", context).strip()
        body = render_to_string("accounts/mail/turns_message.txt", context)
    headers = {
        "List-Unsubscribe": f"<{stop}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        "Auto-Submitted": "auto-generated",
    }
    return EmailMessage(settings.ACCOUNT_EMAIL_SUBJECT_PREFIX + subject, body, to=[address], headers=headers)


def subscriber(key: str) -> int | None:
    """The id of the user whom an unsubscribe link was made for."""
    try:
        return int(_UNSUBSCRIBE.unsign(key))
    except signing.BadSignature:
        return None
