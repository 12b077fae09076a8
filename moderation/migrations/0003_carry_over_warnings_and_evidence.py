from datetime import timedelta
from typing import Any

from django.db import migrations
from django.utils import timezone


def mark_notes_for_players(apps: Any, schema_editor: Any) -> None:
    """Version 0.1 told its moderators that a player reads only the note of a warning or a silence."""
    acts = apps.get_model("moderation", "Act").objects.using(schema_editor.connection.alias)
    acts.filter(kind__in=["warn", "silence"]).update(note_is_for_player=True)


def make_notices(apps: Any, schema_editor: Any) -> None:
    """Unread warnings move out of `User.warning`, and whoever is silenced now learns until when."""
    database = schema_editor.connection.alias
    users = apps.get_model("accounts", "User").objects.using(database)
    acts = apps.get_model("moderation", "Act").objects.using(database)
    notices = apps.get_model("moderation", "Notice").objects.using(database)
    now = timezone.now()
    for user in list(users.exclude(warning="") | users.filter(silenced_until__gt=now)):
        silence = acts.filter(user=user, kind="silence", until=user.silenced_until, until__gt=now).last()
        warning = user.warning
        if silence:
            # The silence's own notice shows its note.
            warning = f"\n{warning}".removesuffix(f"\n{silence.note}").strip()
        if warning:
            notices.create(user=user, warning=warning)
        if silence:
            notices.create(user=user, act=silence)
    users.exclude(warning="").update(warning="")


def keep_evidence(apps: Any, schema_editor: Any) -> None:
    """For the reports that wait. Their 90 days begin now."""
    database = schema_editor.connection.alias
    reports = apps.get_model("moderation", "Report").objects.using(database)
    messages = apps.get_model("games", "ChatMessage").objects.using(database)
    kept = apps.get_model("moderation", "KeptEvidence").objects.using(database)
    erase_at = timezone.now() + timedelta(days=90)
    for report in list(reports.filter(closed_at=None, accused__deleted_at=None).select_related("accused")):
        said = messages.filter(match=report.match_id, author=report.accused_id)
        said = said.values("id", "text", "phrase", "spectator", "said_at")
        before = said.filter(said_at__lte=report.created_at).order_by("-id")[:500]
        since = said.filter(said_at__gt=report.created_at).order_by("id")[:500]
        lines = [{**line, "said_at": line["said_at"].isoformat()} for line in (*list(before)[::-1], *since)]
        name = report.accused.username if report.reason == "name" else ""
        if lines or name:
            kept.create(report=report, name=name, lines=lines, erase_at=erase_at)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("games", "0001_initial"),
        ("moderation", "0002_notices_bans_and_kept_evidence"),
    ]

    operations = [
        migrations.RunPython(mark_notes_for_players),
        migrations.RunPython(make_notices),
        migrations.RunPython(keep_evidence),
    ]
