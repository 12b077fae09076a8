"""A tournament as the API and its page give it."""

from contextlib import suppress
from fractions import Fraction

from django.core.cache import cache
from django.utils import timezone
from django.utils.translation import gettext
from redis import RedisError

from accounts.models import User
from accounts.presence import online_since
from games.matches import site_time
from games.rules import Json, Refusal
from tournaments import entries
from tournaments.models import IN_THE_FIELD, EntryState, Round, Status, TableState, Tournament
from tournaments.organising import may_manage
from tournaments.running.history import History, SeatRow, TableRow
from tournaments.running.standings import Line, tie_breaks

CACHED_SECONDS = 30
"""Every change makes a new revision, except that of a name after the tournament has ended."""
LOG_SHOWN = 200


def summary(tournament: Tournament, players: int) -> Json:
    club = tournament.club
    return {
        "id": tournament.id,
        "name": tournament.name,
        "status": tournament.status,
        "organiser": tournament.organiser.username,
        "club": club and {"id": club.id, "name": club.name},
        "access": tournament.access,
        "for_bots": tournament.for_bots,
        "game": tournament.game,
        "options": tournament.options,
        "seats": tournament.seats,
        "ladder": tournament.ladder or None,
        "clock": tournament.clock._asdict(),
        "planned_rounds": tournament.planned_rounds,
        "final": tournament.has_final,
        "players": players,
        "max_players": tournament.max_players,
        "starts_at": tournament.starts_at,
        "started_at": tournament.started_at,
        "ended_at": tournament.ended_at,
    }


def in_full(tournament: Tournament, viewer: User | None) -> Json:
    shared = dict(results_of(tournament))
    now, limit_at = site_time.now(), shared.pop("time_limit_at")
    is_counting = tournament.next_round_at is not None and not tournament.paused
    starts_at = tournament.starts_at if tournament.status == Status.OPEN else None
    online = tournament.entries.filter(state__in=IN_THE_FIELD, user__seen_at__gte=online_since())
    return {
        **summary(tournament, sum(line["state"] in IN_THE_FIELD for line in shared["standings"])),
        "description": tournament.description,
        "revision": tournament.revision,
        "min_players": tournament.min_players,
        "break_seconds": tournament.break_seconds,
        "round_minutes": tournament.round_minutes,
        "paused": tournament.paused,
        "short_of_players": tournament.short_of_players,
        "between_rounds": tournament.next_round_at is not None,
        "starts_in": starts_at and _left((starts_at - timezone.now()).total_seconds()),
        "next_round_in": _left((tournament.next_round_at or 0) - now) if is_counting else None,
        "time_left": _left(limit_at - now) if limit_at and not tournament.has_ended else None,
        "tie_breaks": tie_breaks(tournament.seats),
        **shared,
        "online": [] if tournament.has_ended else list(online.values_list("user__username", flat=True)),
        "you": _own_part(tournament, viewer),
    }


def results_of(tournament: Tournament) -> Json:
    """The part that is the same for everybody. A whole field asks for it after each change."""
    key = f"tournament:{tournament.id}:{tournament.revision}"
    with suppress(RedisError):
        if found := cache.get(key):
            return dict(found)
    built = _results(tournament)
    with suppress(RedisError):
        cache.set(key, built, CACHED_SECONDS)
    return built


def _results(tournament: Tournament) -> Json:
    # A round is shown once all of its matches exist, so that `matches` is never a part of the list.
    rounds = list(tournament.rounds.exclude(started_at=None).order_by("number"))
    history = History(tournament)
    log = tournament.log.select_related("actor", "subject").order_by("-id")[:LOG_SHOWN]
    return {
        "rounds": [_round(stored, history) for stored in rounds],
        "time_limit_at": next((stored.time_limit_at for stored in rounds if not stored.ended_at), None),
        "standings": [_line(line, history) for line in history.standings],
        "removed": [entry.name for entry in history.entries.values() if entry.state == EntryState.REMOVED],
        "log": [
            {
                "id": line.pk,
                "kind": line.kind,
                "actor": line.actor and line.actor.username,
                "subject": line.subject and line.subject.username,
                "text": line.text,
                "details": line.details,
                "created_at": line.created_at,
            }
            for line in log
        ],
    }


def _round(stored: Round, history: History) -> Json:
    tables = {table: seats for table, seats in history.tables.items() if table.round == stored.number}
    return {
        "number": stored.number,
        "final": stored.is_final,
        "over": stored.ended_at is not None,
        "matches": [table.match for table in tables if table.match],
        "tables": [_table(t, seats, history) for t, seats in tables.items() if t.state != TableState.BYE],
        "byes": [
            history.entries[seats[0].entry].name for t, seats in tables.items() if t.state == TableState.BYE
        ],
    }


def _table(table: TableRow, seats: list[SeatRow], history: History) -> Json:
    has_points = table.state == TableState.OVER and "points" in tie_breaks(history.tournament.seats)
    return {
        "number": table.number,
        "match": table.match,
        "status": "annulled" if table.annulled else table.state,
        "corrected": table.corrected,
        "total_points": sum(seat.points for seat in seats) if has_points else None,
        "players": [
            {
                "name": history.entries[seat.entry].name,
                "place": seat.place,
                "points": (0 if seat.left else seat.points) if has_points else None,
                "left": seat.left or None,
            }
            for seat in seats
        ],
    }


def _line(line: Line, history: History) -> Json:
    entry = history.entries[line.entry]
    values = {"opponents": line.opponents, "points": Fraction(line.points), "share": 100 * line.share}
    return {
        "name": entry.name,
        "guest": entry.is_guest,
        "state": entry.state,
        "rank": line.rank,
        "score": _number(line.score),
        "tie_breaks": {name: _number(values[name]) for name in tie_breaks(history.tournament.seats)},
        "final_place": line.final_place,
        "placed": line.placed,
        "ahead_by": line.ahead_by,
    }


def _own_part(tournament: Tournament, viewer: User | None) -> Json:
    user_id = viewer.pk if viewer else None
    entry = tournament.entries.filter(user=user_id).first() if user_id else None
    obstacle = None
    if not (entry and entry.state == EntryState.PLAYING):
        try:
            entries.check_may_join(tournament, viewer, entry)
        except Refusal as refusal:
            obstacle = refusal.sentence(gettext)
    organises, reads = may_manage(tournament, user_id), entries.is_admitted(tournament, user_id)
    return {
        "name": viewer and viewer.username,
        "state": entry and entry.state,
        "obstacle": obstacle,
        "organiser": organises,
        "reads_chat": reads,
        "writes_chat": reads and (organises or bool(entry and entry.state != EntryState.REMOVED)),
    }


def _left(seconds: float) -> float:
    return round(max(0.0, seconds), 1)


def _number(value: Fraction) -> int | float:
    return value.numerator if value.denominator == 1 else round(float(value), 2)
