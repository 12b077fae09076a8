"""What the site's pages show a player of the moderators' acts."""

from typing import Any

from django import template

from moderation.banned_visitors import banned_at_login, banned_in_session, reader_of_notices
from moderation.notices import unread_by
from moderation.sanctions import ban_of

register = template.Library()


@register.simple_tag(takes_context=True)
def unread_notices(context: template.Context) -> dict[str, Any]:
    request = context.get("request")
    # A request that is refused early, as for a wrong host, gets its error page with no user.
    reader = reader_of_notices(request) if request and hasattr(request, "user") else None
    return {"notices": unread_by(reader) if reader else [], "banned": bool(reader and not reader.is_active)}


@register.simple_tag(takes_context=True)
def visitors_ban(context: template.Context) -> dict[str, Any]:
    user = banned_at_login(context["request"]) or banned_in_session(context["request"])
    return {"user": user, "act": user and ban_of(user)}
