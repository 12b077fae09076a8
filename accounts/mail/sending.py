"""Writing and sending mail."""

import logging
from urllib.parse import urlsplit

from allauth.account.models import EmailAddress
from allauth.core import context as current
from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.utils import translation

from accounts import site_settings
from accounts.models import User
from accounts.waiting import waiting

log = logging.getLogger(__name__)


def site_sends_mail() -> bool:
    """Without a mail server, mail is only written to the site's log."""
    return "console" not in settings.EMAIL_BACKEND


def deliver(mail: EmailMessage) -> bool:
    """Send a mail, and return whether the mail server accepted it. A failure is logged, never raised."""
    try:
        with waiting():
            mail.send()
    except (OSError, ValueError) as error:  # SMTP and TLS errors are subclasses of OSError.
        log.warning("Could not send “%s”: %r", mail.subject, error)
        return False
    return True


def confirmed_address(user: User) -> str | None:
    addresses = EmailAddress.objects.filter(user=user, verified=True).order_by("-primary")
    address: str | None = addresses.values_list("email", flat=True).first()
    return address


def site_link(path: str = "") -> str:
    """Return the absolute URL of a path. The Host header is used only if LONGHOUSE_URL is not set."""
    request = current.request
    if settings.SITE_URL or request is None:
        return settings.SITE_URL + path
    return f"{request.scheme}://{request.get_host()}{path}"


def send_account_mail(user: User, address: str, template: str, context: dict[str, object]) -> bool:
    """Send a template from `accounts/mail/` in the user's language. Return whether it was accepted."""
    with translation.override(user.mail_language):
        return deliver(write_mail(f"accounts/mail/{template}", address, {"user": user, **context}))


def write_mail(prefix: str, address: str, context: dict[str, object]) -> EmailMessage:
    """Render `PREFIX_subject.txt` and `PREFIX_message.txt` in the active language."""
    name = site_settings.current().name
    context = {"domain": urlsplit(site_link()).netloc, "site_name": name, **context}
    subject = render_to_string(f"{prefix}_subject.txt", context).strip()
    body = render_to_string(f"{prefix}_message.txt", context).strip()
    return EmailMessage(f"[{name}] {subject}", body, to=[address])
