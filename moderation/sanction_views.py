"""What a player sees of a moderator's act."""

from allauth.account.utils import get_next_redirect_url
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.models import User


@require_POST
@login_required
def acknowledge_warning(request: HttpRequest) -> HttpResponse:
    User.objects.filter(pk=request.user.pk or 0).update(warning="")
    return redirect(get_next_redirect_url(request) or "/")
