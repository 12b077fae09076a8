from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.catalogue import GAMES


@require_safe
def rules_page(request: HttpRequest, name: str) -> HttpResponse:
    game = GAMES.get(name.lower())
    if game is None:
        raise Http404
    return render(request, "frontend/rules.html", {"game": game, "text": f"{game.name}/rules.html"})
