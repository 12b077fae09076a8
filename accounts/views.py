"""The page that stops turn mail."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt

from accounts.mail import subscriber
from accounts.models import User


@csrf_exempt
def unsubscribe(request: HttpRequest, key: str) -> HttpResponse:
    """Mail programs post here (RFC 8058). Opening the page stops nothing: mail scanners open it too."""
    user_id = subscriber(key)
    done = bool(user_id) and request.method == "POST"
    if done:
        User.objects.filter(pk=user_id or 0).update(turn_mail=False)
    context = {"valid": bool(user_id), "done": done}
    return render(request, "accounts/unsubscribe.html", context, status=200 if user_id else 404)
