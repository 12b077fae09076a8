"""A tournament's files: its results as CSV, its date for a calendar, and its link as a QR code."""

import csv
import io
import re
from datetime import timedelta

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from games.qr_code import qr_response
from games.rules import Json
from tournaments.models import EntryState, Status, Tournament
from tournaments.pages.views import find
from tournaments.presentation import results_of
from tournaments.running.standings import tie_breaks

USUAL_ROUND_MINUTES = {2: 30, 4: 60}
"""By the size of a table. A calendar needs an end, and a round without a time limit has none."""
_READ_AS_VALUE = re.compile(
    r"true|false|wahr|falsch|(jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*[-. ]?\d+",
    re.I,
)


@never_cache
@require_safe
def results_file(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = find(tournament_id)
    results, names = results_of(tournament), tie_breaks(tournament.seats)
    parts = ("table", "place", "points") if "points" in names else ("table", "place")
    titles = ["final" if one["final"] else f"round {one['number']}" for one in results["rounds"]]
    rounds = [_by_player(one) for one in results["rounds"]]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["rank", "name", "score", *names, "state", *(f"{t} {p}" for t in titles for p in parts)])
    for line in results["standings"]:
        cells = [one.get(line["name"], {}).get(part) for one in rounds for part in parts]
        numbers = line["score"], *line["tie_breaks"].values()
        stayed = tournament.status == Status.OVER and line["state"] == EntryState.PLAYING
        state = "finished" if stayed else line["state"]
        writer.writerow([line["rank"], as_text(line["name"]), *numbers, state, *cells])
    # Without the byte order mark, Excel misreads every letter outside ASCII.
    return _attachment(tournament, text.getvalue().encode("utf-8-sig"), "text/csv", "csv")


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date."""
    return name if name[0].isalpha() and not _READ_AS_VALUE.fullmatch(name) else f"'{name}"


@never_cache
@require_safe
def calendar_file(request: HttpRequest, tournament_id: str) -> HttpResponse:
    import icalendar  # Importing it takes a while, and few processes ever need it.

    tournament = find(tournament_id)
    if (start := tournament.started_at or tournament.starts_at) is None:
        raise Http404
    link = request.build_absolute_uri(tournament.get_absolute_url())
    # A league lasts for weeks, so only its start is entered.
    minutes = tournament.round_minutes or USUAL_ROUND_MINUTES[tournament.seats]
    rounds = 1 if tournament.clock.by_correspondence else tournament.total_rounds
    event, calendar = icalendar.Event(), icalendar.Calendar()
    for name, value in {
        "uid": f"tournament-{tournament.id}@longhouse",
        "sequence": tournament.revision,
        "dtstamp": tournament.changed_at,
        "dtstart": start,
        "dtend": start + rounds * timedelta(minutes=minutes, seconds=tournament.break_seconds),
        "summary": tournament.name,
        "description": f"{tournament.description}\n\n{link}".strip(),
        "url": link,
        "status": "CANCELLED" if tournament.status == Status.CANCELLED else "CONFIRMED",
    }.items():
        event.add(name, value)
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Longhouse//Tournaments//EN")
    calendar.add_component(event)
    return _attachment(tournament, calendar.to_ical(), "text/calendar", "ics")


@require_safe
@cache_control(private=True, max_age=3600)
def qr_code(request: HttpRequest, tournament_id: str) -> HttpResponse:
    return qr_response(request.build_absolute_uri(find(tournament_id).get_absolute_url()))


def _by_player(played: Json) -> dict[str, Json]:
    cells: dict[str, Json] = {name: {"table": "bye", "place": 1} for name in played["byes"]}
    for table in played["tables"]:
        for player in table["players"]:
            cells[player["name"]] = {
                "table": table["number"],
                **(player if table["status"] == "over" else {}),
            }
    return cells


def _attachment(tournament: Tournament, content: bytes, kind: str, suffix: str) -> HttpResponse:
    name = f"{slugify(tournament.name, allow_unicode=True) or tournament.id}.{suffix}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, content_type=f"{kind}; charset=utf-8", headers=headers)
