"""Reading a page's address, which people type and mangle."""

from django.http import Http404, HttpRequest

from games.refusals import NotFound
from ladder.directory import SiteLadder, find_ladder

MOST_DIGITS = 18


def ladder_or_404(name: str) -> SiteLadder:
    try:
        return find_ladder(name)
    except NotFound:
        raise Http404 from None


def number_in(request: HttpRequest, name: str) -> int | None:
    text = request.GET.get(name, "").strip()
    return int(text) if text.isdecimal() and len(text) <= MOST_DIGITS else None


def page_in(request: HttpRequest, pages: int) -> int:
    """The nearest page that there is."""
    return min(number_in(request, "page") or 1, pages)
