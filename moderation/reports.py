"""Filing a report."""

from django.db import transaction

from accounts.limits import Limit
from accounts.models import User
from games.matches import store
from games.refusals import Malformed
from moderation import evidence
from moderation.models import Report

MAX_DETAILS = 2000
REPORTS = Limit("reports", 20, 3600)


def file_report(
    *, reporter: User, accused: User, reason: str, details: str = "", match_id: str = ""
) -> Report:
    """File a report. If an identical one is still waiting, return that instead."""
    if reporter.pk == accused.pk:
        raise Malformed("You cannot report yourself.")
    match = store.load(match_id) if match_id.strip() else None
    if match and not evidence.took_part(accused, match):
        raise Malformed("%(name)s neither played nor wrote in this match.", name=accused.username)
    fields = {"reporter": reporter, "accused": accused, "match": match, "reason": reason, "details": details}
    with transaction.atomic():
        # Lock the reporter, so that a double click cannot create two reports.
        User.objects.select_for_update(no_key=True).get(pk=reporter.pk)
        report = Report.objects.filter(**fields, closed_at=None).first()
        if report is None:
            REPORTS.spend(reporter.pk)
            report = Report.objects.create(**fields)
        evidence.keep(report)
    return report
