"""What is kept with a report, and what a moderator may read about it."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone

from accounts.models import User
from games.matches import store
from games.models import ChatMessage, Match
from games.rules import Json
from moderation import event_evidence
from moderation.models import About, KeptEvidence, Reason, Report

MAX_MESSAGES = 500
KEPT_FOR = timedelta(days=90)


class Evidence(NamedTuple):
    details: str
    kept: KeptEvidence | None
    match: Match | None
    chat: list[ChatMessage]
    withheld: bool
    """The reader is playing in the match, and must not learn what its spectators say."""
    tournament_lines: list[event_evidence.TournamentLine]


def took_part(user: User, match: Match) -> bool:
    """Whether the user sat or chatted in the match. An invitation does not count: anybody can send one."""
    seat = match.seat_of(user.pk)
    return bool(seat and not seat.invited) or match.chat.filter(author=user).exists()


def concerns_its_match(report: Report) -> bool:
    """Whether the accused took part in the report's match. Version 0.1 did not check that on filing."""
    kept = _kept(report)
    return bool(report.match and (took_part(report.accused, report.match) or (kept and kept.lines)))


def keep(report: Report) -> None:
    """Copy the evidence that the accused could erase. Filing the report again adds their newer messages."""
    said = ChatMessage.objects.filter(match=report.match_id, author=report.accused_id).order_by("-id")
    lines: list[Json] = [
        {**line, "said_at": line["said_at"].isoformat()}
        for line in said.values("id", "text", "phrase", "spectator", "said_at")[:MAX_MESSAGES]
    ]
    name = report.accused.username if (report.about, report.reason) == (About.PLAYER, Reason.NAME) else ""
    if lines or name or report.described or event_evidence.lines_to_keep(report, []):
        fresh = {"name": name, "erase_at": timezone.now() + KEPT_FOR}
        kept, _made = KeptEvidence.objects.get_or_create(report=report, defaults=fresh)
        by_id = {line["id"]: line for line in (*kept.lines, *lines)}
        # Keep the earliest lines, or a flood of new ones would push the reported ones out.
        kept.lines = [by_id[number] for number in sorted(by_id)[: 2 * MAX_MESSAGES]]
        kept.descriptions = event_evidence.descriptions_to_keep(report, kept.descriptions)
        kept.tournament_lines = event_evidence.lines_to_keep(report, kept.tournament_lines)
        kept.save(update_fields=["lines", "descriptions", "tournament_lines"])


def erase_expired() -> None:
    KeptEvidence.objects.filter(erase_at__lte=timezone.now()).delete()


def evidence_for(report: Report, moderator: User) -> Evidence:
    kept = _kept(report)
    if not report.match_id:
        in_tournament = event_evidence.lines_to_show(report, kept.tournament_lines if kept else [])
        return Evidence(report.details, kept, None, [], False, in_tournament)
    match = store.load(report.match_id)
    withheld = not match.has_ended and match.seat_of(moderator.pk) is not None
    lines = {line.pk: line for line in match.chat.select_related("author").order_by("-id")[:MAX_MESSAGES]}
    for line in kept.lines if kept else ():
        fields = {**line, "said_at": datetime.fromisoformat(line["said_at"])}
        lines[line["id"]] = ChatMessage(author=report.accused, **fields)
    chat = [lines[number] for number in sorted(lines) if not (withheld and lines[number].spectator)]
    # The reporter's words may quote a spectator, or name a card in their own hand.
    details = "" if withheld and report.reporter_id != moderator.pk else report.details
    return Evidence(details, kept, match, chat, withheld, [])


def _kept(report: Report) -> KeptEvidence | None:
    return KeptEvidence.objects.filter(report=report, erase_at__gt=timezone.now()).first()
