"""The friends page, with followed, online, muted and blocked players, and the search for players."""

from typing import NamedTuple, cast

from allauth.account.utils import get_next_redirect_url
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import presence, relations
from accounts.limits import RateLimited
from accounts.models import Relation, User
from accounts.names import find_user
from accounts.privacy.registry import registered
from accounts.search import MAX_RESULTS, search_players


class Row(NamedTuple):
    person: User
    online: bool
    match_id: str | None
    """A match of theirs that anybody may watch."""


def friends_page(request: HttpRequest) -> HttpResponse:
    lists = relations.lists_of(request.user) if isinstance(request.user, User) else {}
    following = lists.get("following", [])
    others = [user for user, followed in presence.online_for(request.user.pk) if not followed]
    rows = {"following": _rows(following), "others": _rows(others)}
    online_first = {title: sorted(found, key=lambda row: not row.online) for title, found in rows.items()}
    return render(request, "accounts/friends.html", {**lists, **online_first})


def search_page(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "").strip()[:60]
    try:
        found = dict(search_players(request, query))
    except RateLimited:
        return render(request, "429.html", status=429)
    rows = [(row, found[row.person]) for row in _rows(list(found))]
    context = {"query": query, "rows": rows, "maybe_more": len(rows) == MAX_RESULTS}
    return render(request, "accounts/players.html", context)


def _rows(users: list[User]) -> list[Row]:
    online = [user for user in users if presence.is_online(user)]
    matches: dict[int, str] = {}
    for app in registered():
        matches |= app.watchable_matches(online)
    return [Row(user, user in online, matches.get(user.pk)) for user in users]


@require_POST
@login_required(redirect_field_name=None)
def change_relation(request: HttpRequest) -> HttpResponse:
    """Add or remove a relation. The form posts `name`, and the kind of relation as `add` or `remove`."""
    kind, name = request.POST.get("add") or request.POST.get("remove"), request.POST.get("name", "")
    if kind not in Relation.Kind.values:
        return HttpResponseBadRequest()
    change = relations.relate if request.POST.get("add") else relations.unrelate
    other = find_user(name)
    try:
        if other is None:
            raise ValidationError(_("There is no player called “%(name)s”."), params={"name": name[:40]})
        change(user=cast(User, request.user), other=other, kind=kind)
    except ValidationError as error:
        messages.error(request, error.messages[0])
    return redirect(get_next_redirect_url(request) or "friends")
