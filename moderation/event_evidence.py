"""The evidence from clubs and tournaments: their descriptions, and what a player wrote in a tournament."""

from datetime import datetime
from typing import NamedTuple

from django.utils import timezone

from accounts.models import User
from games.rules import Json
from moderation.models import About, Report
from tournaments.models import Tournament

MAX_VERSIONS = 10
MAX_LINES = 500
CHAT = "chat"


class TournamentLine(NamedTuple):
    said_at: datetime
    kind: str
    """`chat`, or the kind of an entry in the tournament's log."""
    author: User
    text: str


def took_part(user: User, tournament: Tournament) -> bool:
    return (
        tournament.organiser_id == user.pk
        or tournament.entries.filter(user=user).exists()
        or tournament.chat.filter(author=user).exists()
        or tournament.log.filter(actor=user).exists()
    )


def descriptions_to_keep(report: Report, kept: list[Json]) -> list[Json]:
    """The kept versions, and the present one if it is new."""
    if (described := report.described) is None or len(kept) >= MAX_VERSIONS:
        return kept
    text = {"name": described.name, "description": described.description}
    if any(text.items() <= version.items() for version in kept):
        return kept
    by_accused = described.written_by_id == report.accused_id
    return [*kept, {**text, "by_accused": by_accused, "copied_at": timezone.now().isoformat()}]


def lines_to_keep(report: Report, kept: list[Json]) -> list[Json]:
    """The kept lines and the accused's newer ones. The earliest stay, so that a flood pushes none out."""
    if (tournament := _tournament_of_conduct(report)) is None:
        return kept
    chat = tournament.chat.filter(author=report.accused_id).order_by("-id")
    log = tournament.log.filter(actor=report.accused_id).exclude(text="").order_by("-id")
    said = [(CHAT, *row) for row in chat.values_list("id", "text", "said_at")[:MAX_LINES]]
    said += log.values_list("kind", "id", "text", "created_at")[:MAX_LINES]
    known = {(line["kind"], line["id"]) for line in kept}
    new = [
        {"kind": kind, "id": pk, "text": text, "said_at": at.isoformat()}
        for kind, pk, text, at in sorted(said, key=lambda row: row[-1])
        if (kind, pk) not in known
    ]
    return [*kept, *new][: 4 * MAX_LINES]


def lines_to_show(report: Report, kept: list[Json]) -> list[TournamentLine]:
    """The accused's lines among the latest of everybody's chat, which shows what they answered."""
    lines = {
        (line["kind"], line["id"]): TournamentLine(
            datetime.fromisoformat(line["said_at"]), line["kind"], report.accused, line["text"]
        )
        for line in lines_to_keep(report, kept)
    }
    if tournament := _tournament_of_conduct(report):
        for said in tournament.chat.select_related("author").order_by("-id")[:MAX_LINES]:
            lines.setdefault((CHAT, said.pk), TournamentLine(said.said_at, CHAT, said.author, said.text))
    return sorted(lines.values(), key=lambda line: line.said_at)


def _tournament_of_conduct(report: Report) -> Tournament | None:
    """The tournament in which a player's conduct was reported."""
    return report.tournament if report.about == About.PLAYER else None
