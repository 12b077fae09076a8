"""Filing a report."""

from typing import Any

from django.db import transaction

from accounts.limits import Limit
from accounts.models import User
from clubs.models import Club
from games.matches import store
from games.refusals import Malformed
from moderation import event_evidence, evidence
from moderation.descriptions import Described
from moderation.models import About, Report
from tournaments import store as tournament_store

MAX_DETAILS = 2000
REPORTS = Limit("reports", 20, 3600)


def file_report(
    *,
    reporter: User,
    accused: User,
    reason: str,
    details: str = "",
    match_id: str = "",
    tournament_id: str = "",
) -> Report:
    """Report a player. If an identical report is still waiting, return that instead."""
    if reporter.pk == accused.pk:
        raise Malformed("You cannot report yourself.")
    if match_id.strip() and tournament_id.strip():
        raise Malformed("A report can name a match or a tournament, but not both.")
    match = store.load(match_id) if match_id.strip() else None
    if match and not evidence.took_part(accused, match):
        raise Malformed("%(name)s neither played nor wrote in this match.", name=accused.username)
    tournament = tournament_store.load(tournament_id) if tournament_id.strip() else None
    if tournament and not event_evidence.took_part(accused, tournament):
        raise Malformed("%(name)s had no part in this tournament.", name=accused.username)
    subject = {"about": About.PLAYER, "accused": accused, "match": match, "tournament": tournament}
    return _file(reporter, reason=reason, details=details, **subject)


def report_description(*, reporter: User, described: Described, reason: str, details: str = "") -> Report:
    """Report a club's or a tournament's name and description. Whoever last changed them is the accused."""
    if reporter.pk == described.written_by_id:
        raise Malformed("You wrote this yourself, so you cannot report it.")
    about = About.CLUB if isinstance(described, Club) else About.TOURNAMENT
    subject = {"about": about, "accused": described.written_by, about.value: described}
    return _file(reporter, reason=reason, details=details, **subject)


def _file(reporter: User, **fields: Any) -> Report:
    with transaction.atomic():
        # Lock the reporter, so that a double click cannot create two reports.
        User.objects.select_for_update(no_key=True).get(pk=reporter.pk)
        report = Report.objects.filter(reporter=reporter, **fields, closed_at=None).first()
        if report is None:
            REPORTS.spend(reporter.pk)
            report = Report.objects.create(reporter=reporter, **fields)
        evidence.keep(report)
    return report
