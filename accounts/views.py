"""The two things that a user does with one click: stop turn mail, and acknowledge a warning."""

from allauth.account.utils import get_next_redirect_url
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from accounts.mail import subscriber
from accounts.models import User


@csrf_exempt
def unsubscribe(request: HttpRequest, key: str) -> HttpResponse:
    """Mail programs post here (RFC 8058). The page posts itself, so a link scanner stops nothing."""
    user_id = subscriber(key)
    done = bool(user_id) and request.method == "POST"
    if done:
        User.objects.filter(pk=user_id or 0).update(turn_mail=False)
    context = {"valid": bool(user_id), "done": done}
    return render(request, "accounts/unsubscribe.html", context, status=200 if user_id else 404)


@require_POST
@login_required
def acknowledge_warning(request: HttpRequest) -> HttpResponse:
    User.objects.filter(pk=request.user.pk or 0).update(warning="")
    return redirect(get_next_redirect_url(request) or "/")
