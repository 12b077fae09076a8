"""Mails the link that confirms an address, and holds a log-in back until the link is followed."""

from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress, EmailConfirmationHMAC, Login
from allauth.account.stages import EmailVerificationStage, LoginStageController
from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from accounts.mail.addresses import address_required, addresses_of
from accounts.mail.limits import MailLimit
from accounts.mail.sending import confirmed_address


def send_confirmation_link(request: HttpRequest, address: EmailAddress) -> None:
    """Mail the link, and leave a message for the next page that says whether it was sent."""
    adapter, limit = get_adapter(), MailLimit(request, "confirm_email", key=address.email)
    if not (use := limit.spend()):
        reason = _("It is too soon after the last e-mail to %(address)s.") % {"address": address.email}
        messages.error(request, f"{reason} {limit.notice()}")
        return
    link = adapter.get_email_confirmation_url(request, EmailConfirmationHMAC(address))
    context = {"user": address.user, "activate_url": link}
    if adapter.send_mail("account/email/email_confirmation", address.email, context):
        sent = "account/messages/email_confirmation_sent.txt"
        adapter.add_message(request, messages.INFO, sent, {"email": address.email})
    else:
        use.rollback()
        messages.error(request, _("The e-mail could not be sent. Please ask for it again later."))


class ConfirmedAddressStage(EmailVerificationStage):  # type: ignore[misc]
    """The log-in step after the password. If it returns a page, allauth parks the log-in in the session."""

    def handle(self) -> tuple[HttpResponse | None, bool]:
        user, required = self.login.user, address_required()
        if not (required or self.login.signup) or confirmed_address(user):
            return None, True
        if addresses := addresses_of(user):
            send_confirmation_link(self.request, addresses[0])
        if not required:
            return None, True
        if self.request.user.pk == user.pk:
            # A guest has signed up. Log them out now: the new password would end their session on the next
            # request, and the parked log-in would be lost with it.
            logout(self.request)
        return get_adapter().respond_email_verification_sent(self.request, user), True


def waiting_login(request: HttpRequest) -> Login | None:
    """Return this browser's parked log-in, if it is under 15 minutes old and still lacks an address."""
    stage = LoginStageController.enter(request, ConfirmedAddressStage.key)
    user = stage and stage.login.user
    return stage.login if user and user.is_active and not confirmed_address(user) else None
