"""Checking and using invitations to sign up."""

import math
import re

from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.auth.invitation_codes import PARAMETER, grouped, read_code
from accounts.limits import Limit, RateLimited, address_of
from accounts.mail.sending import site_link
from accounts.models import Invitation, InvitationUse, User

WRONG_CODES = Limit("invitation_codes", 60, 600)
MAX_TYPED = 500
_REFUSALS = {
    "revoked": gettext_lazy("This invitation has been withdrawn. Ask for a new one."),
    "used up": gettext_lazy(
        "This invitation has been used up. If you used it, log in. If not, ask for a new one."
    ),
    "expired": gettext_lazy("This invitation has expired. Ask for a new one."),
}


class InvitationRefused(ValidationError):
    pass


def link_of(invitation: Invitation) -> str:
    return site_link(f"{reverse('account_signup')}?{PARAMETER}={grouped(invitation.code)}")


def find_valid(request: HttpRequest, typed: str) -> Invitation:
    """Return the invitation with this code, or raise `InvitationRefused`. This does not use it."""
    address = address_of(request)
    try:
        # Past the limit the right code is refused too, or guessing could go on.
        WRONG_CODES.check(address)
        invitation = Invitation.objects.filter(code=read_code(typed[:MAX_TYPED])).first()
        if invitation is None:
            WRONG_CODES.spend(address)
            raise InvitationRefused(_why_unknown(typed))
    except RateLimited as limit:
        sentence = _("Too many wrong codes have come from your network. Try again in %(minutes)d min.")
        raise InvitationRefused(sentence % {"minutes": math.ceil(limit.wait / 60)}) from None
    _require_valid(invitation)
    return invitation


def use(*, invitation: Invitation, user: User) -> None:
    """Count a sign-up, inside the transaction that saves the user. Raises `InvitationRefused`."""
    invitation = Invitation.objects.select_for_update(no_key=True).get(pk=invitation.pk)
    if InvitationUse.objects.filter(user=user).exists():
        return  # A guest has sent the form twice at once.
    _require_valid(invitation)
    InvitationUse.objects.create(user=user, invitation=invitation)
    invitation.uses += 1
    invitation.save(update_fields=["uses"])


def _why_unknown(typed: str) -> str:
    text = typed.lower()
    if f"{PARAMETER}=" not in text:
        if re.search(r"/clubs/\w+", text):
            return _(
                "This is a club’s link, which works once you have an account. "
                "To sign up, ask the people who run this site for an invitation."
            )
        if re.search(r"://|/(tournaments|matches)/", text):
            return _("This link is not an invitation to sign up. Ask the people who run this site for one.")
    return _("There is no invitation with this code. Check it for a slip.")


def _require_valid(invitation: Invitation) -> None:
    if refusal := _REFUSALS.get(invitation.state):
        raise InvitationRefused(refusal)
