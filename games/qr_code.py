"""The QR code of a table's link, which the waiting room shows."""

import io

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.matches import store
from games.refusals import NotFound


@require_safe
@cache_control(private=True, max_age=3600)
def qr_code(request: HttpRequest, match_id: str) -> HttpResponse:
    try:
        link = request.build_absolute_uri(store.load(match_id).get_absolute_url())
    except NotFound:
        raise Http404 from None
    return qr_response(link)


def qr_response(link: str) -> HttpResponse:
    picture = io.BytesIO()
    # It is black on white in both themes, because not every camera reads an inverted code.
    segno.make_qr(link, error="m").save(picture, kind="svg", light="white", omitsize=True)
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")
