"""The notice bar, which shows a player the moderators' acts that concern them."""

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
    """Render the notice bar alone, for a page that is already open."""
    return render(request, "moderation/parts/notice_bar.html")


@require_POST
def acknowledge_warning(request: HttpRequest) -> HttpResponse:
    """Clear only the notices that the page showed, because another may have arrived since."""
    if reader := reader_of_notices(request):
        shown = [int(text) for text in request.POST.getlist("notice") if re.fullmatch("[0-9]{1,18}", text)]
        notices.acknowledge(user=reader, notice_ids=shown)
    return redirect(get_next_redirect_url(request) or "/")
