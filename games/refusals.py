"""The site's own reasons to turn a request down, each with its API code and HTTP status."""

from django.utils.translation import gettext

from games.rules import Json, Refusal


class Malformed(Refusal):
    code = "invalid"


class NotSeated(Refusal):
    code = "not_seated"


class Forbidden(Refusal):
    code = "forbidden"


class NotFound(Refusal):
    code = "not_found"


class Stale(Refusal):
    code = "stale"


class AlreadyPlayed(Stale):
    """The seat has made this very move since the version that it names."""

    def __init__(self, version: int) -> None:
        super().__init__("The match has moved on since you chose this move.")
        self.version = version


class Conflict(Refusal):
    code = "conflict"


class TooMany(Refusal):
    code = "too_many"


STATUSES = {NotSeated: 403, Forbidden: 403, NotFound: 404, Stale: 409, Conflict: 409, TooMany: 429}


def status_of(refusal: Refusal) -> int:
    return next((status for kind, status in STATUSES.items() if isinstance(refusal, kind)), 400)


def error_of(refusal: Refusal) -> Json:
    """In the active language."""
    return {"code": refusal.code, "detail": refusal.sentence(gettext)}


def too_fast(wait: int) -> TooMany:
    return TooMany("That was too much at once. Try again in %(seconds)d s.", seconds=wait)
