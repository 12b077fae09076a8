"""Filing a report."""

from accounts.limits import Limit
from accounts.models import User
from games import store
from games.refusals import Malformed
from moderation.models import Report

MAX_DETAILS = 2000
REPORTS = Limit("reports", 20, 3600)


def file_report(
    *, reporter: User, accused: User, reason: str, details: str = "", match_id: str = ""
) -> Report:
    """The same report sent twice waits in the queue once."""
    if reporter.pk == accused.pk:
        raise Malformed("You cannot report yourself.")
    fields = {
        "reporter": reporter,
        "accused": accused,
        "match": store.load(match_id) if match_id.strip() else None,
        "reason": reason,
        "details": details,
    }
    if waiting := Report.objects.filter(**fields, closed_at=None).first():
        return waiting
    REPORTS.spend(reporter.pk)
    return Report.objects.create(**fields)
