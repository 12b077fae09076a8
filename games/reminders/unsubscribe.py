"""The signed link in every reminder that turns reminders off, and the page behind it."""

from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt

from accounts.mail.sending import site_link
from accounts.models import User

# Links in mail that has already been sent depend on this salt.
_SIGNER = signing.Signer(salt="accounts.unsubscribe", sep=".")


def unsubscribe_link(user: User) -> str:
    return site_link(reverse("unsubscribe", args=[_SIGNER.sign(str(user.pk))]))


@csrf_exempt
def unsubscribe_page(request: HttpRequest, key: str) -> HttpResponse:
    """Mail programs post here (RFC 8058). A GET changes nothing, because mail scanners open links too."""
    user_id = _user_id_in(key)
    done = bool(user_id) and request.method == "POST"
    if done:
        User.objects.filter(pk=user_id or 0).update(turn_mail=False)
    context = {"valid": bool(user_id), "done": done}
    return render(request, "games/reminders/unsubscribe.html", context, status=200 if user_id else 404)


def _user_id_in(key: str) -> int | None:
    try:
        return int(_SIGNER.unsign(key))
    except signing.BadSignature:
        return None
