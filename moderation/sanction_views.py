"""What a player sees of a moderator's act."""

import re

from allauth.account.utils import get_next_redirect_url
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from moderation import notices
from moderation.banned_visitors import reader_of_notices


@require_GET
@never_cache
def unread_notices(request: HttpRequest) -> HttpResponse:
    """The notice bar anew, for a page that is already open."""
    return render(request, "moderation/parts/notice_bar.html")


@require_POST
def acknowledge_warning(request: HttpRequest) -> HttpResponse:
    """Clears only the notices that the page names, because another may have come since it was drawn."""
    if reader := reader_of_notices(request):
        shown = [int(text) for text in request.POST.getlist("notice") if re.fullmatch("[0-9]{1,18}", text)]
        notices.acknowledge(user=reader, notice_ids=shown)
    return redirect(get_next_redirect_url(request) or "/")
