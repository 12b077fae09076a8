"""Reads URL parameters leniently, because people type and edit them by hand."""

from django.http import Http404, HttpRequest

from games.refusals import NotFound
from ladder.catalogue import SiteLadder, find_ladder

MAX_DIGITS = 18


def ladder_or_404(name: str) -> SiteLadder:
    try:
        return find_ladder(name)
    except NotFound:
        raise Http404 from None


def number_in(request: HttpRequest, name: str) -> int | None:
    text = request.GET.get(name, "").strip()
    return int(text) if text.isdecimal() and len(text) <= MAX_DIGITS else None


def page_in(request: HttpRequest, pages: int) -> int:
    """Return the requested page number, or the nearest page that exists."""
    return min(number_in(request, "page") or 1, pages)
