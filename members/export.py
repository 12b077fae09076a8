"""All that the site holds about one user."""

from allauth.account.models import EmailAddress
from django.apps import apps
from django.db.models import F
from django.utils import timezone

from accounts.models import User
from accounts.relations import lists_of
from games.rules import Json

_ACCOUNT = (
    *("email", "kind", "date_joined", "last_login", "seen_at", "language", "browser_language"),
    *("turn_mail", "reminded_at", "silenced_until", "warning"),
)
_SEAT = ("number", "place", "left", "rating", "rating_change")
_MATCH = ("game", "options", "ladder", "status", "ending", "annulled", "created_at", "started_at", "ended_at")


def everything_about(user: User, *, site: str) -> Json:
    """Nothing of a position, no hash, and not who reported the user or which moderator acted."""
    return {
        "exported_at": timezone.now(),
        "account": {"name": user.username, **{field: getattr(user, field) for field in _ACCOUNT}},
        "addresses": list(EmailAddress.objects.filter(user=user).values("email", "verified", "primary")),
        "tokens": list(user.tokens.order_by("id").values("label", "created_at", "used_at")),
        **{title: [other.username for other in users] for title, users in lists_of(user).items()},
        "matches": _matches(user, site),
        "chat": list(user.chat_messages.order_by("id").values("match", "text", "phrase", "said_at")),
        "ladders": _ladders(user),
        "reports": list(
            user.reports_made.order_by("id").values(
                "match", "reason", "details", "created_at", "closed_at", name=F("accused__username")
            )
        ),
        "sanctions": list(
            user.acts_received.exclude(kind="dismiss")
            .order_by("id")
            .values("kind", "note", "match", "until", "created_at")
        ),
    }


def _matches(user: User, site: str) -> list[Json]:
    columns = {field: F(f"match__{field}") for field in _MATCH}
    matches = []
    for seat in user.seats.order_by("id").values("match", *_SEAT, **columns):
        row: Json = {"id": seat.pop("match"), "seat": seat.pop("number"), **seat}
        has_record = row["started_at"] and row["ended_at"]
        row["record"] = f"{site}/api/v1/matches/{row['id']}/record/" if has_record else None
        matches.append(row)
    return matches


def _ladders(user: User) -> Json:
    """The user's rows in each of the ladder's tables."""
    tables = {}
    for model in apps.get_app_config("ladder").get_models():
        for field in model._meta.fields:
            if field.related_model is User and field.name == "user":
                rows = model._default_manager.filter(user=user).order_by("pk")
                tables[model._meta.model_name] = list(rows.values())
    return tables
