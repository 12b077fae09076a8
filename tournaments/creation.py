"""Creating a tournament, and changing its settings."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.limits import Limit
from accounts.models import User
from accounts.user_text import clean_line, clean_paragraphs
from clubs import roles
from games.catalogue import Game
from games.chat import check_not_silenced
from games.core.clocks import Clock
from games.core.table_options import preset_for, rated_options
from games.matches import seating
from games.refusals import Conflict, Forbidden, Malformed, TooMany
from games.rules import BadOptions, Json
from tournaments import notices, store
from tournaments.models import (
    IN_THE_FIELD,
    MAX_DESCRIPTION,
    MAX_NAME,
    MAX_PLAYERS,
    UNFINISHED,
    Access,
    LogKind,
    Status,
    Tournament,
)
from tournaments.organising import managing
from tournaments.running import phases

MAX_UNFINISHED = 20
NEW_TOURNAMENTS = Limit("tournaments", 60, 3600)
BREAK_SECONDS = 30
MAX_NOTICE = timedelta(days=365)
TABLE_SIZES = {4: (3, 4), 2: (2,)}
"""For each size of a full table, the numbers of seats that its rounds need."""


def create(
    *,
    organiser: User,
    name: str,
    game: Game,
    clock: Clock,
    rounds: int,
    description: str = "",
    options: Mapping[str, object] | None = None,
    seats: int | None = None,
    final: bool = False,
    rated: bool = False,
    starts_at: datetime | None = None,
    access: str | None = None,
    club: str | None = None,
    for_bots: bool | None = None,
    max_players: int = MAX_PLAYERS,
    break_seconds: int = BREAK_SECONDS,
    round_minutes: int | None = None,
) -> Tournament:
    if organiser.is_guest:
        raise Forbidden("Organising a tournament needs an account.")
    check_not_silenced(organiser)
    checked = game.rules.check_options(options or {})
    if clock.move is None or clock.reserve is None:
        raise BadOptions("A tournament needs a clock, or one absent player would hold up everybody.")
    if round_minutes and clock.by_correspondence:
        raise BadOptions("A round by correspondence cannot have a time limit.")
    tournament = Tournament(
        name=_name(name),
        description=_description(description),
        organiser=organiser,
        written_by=organiser,
        club_id=_own_club(club, organiser),
        access=access or (Access.CLUB if club else Access.OPEN),
        for_bots=organiser.is_bot if for_bots is None else for_bots,
        game=game.name,
        options=checked,
        seats=_table_size(game, checked, seats),
        clock_name=clock.name,
        clock_move=clock.move,
        clock_reserve=clock.reserve,
        planned_rounds=rounds,
        has_final=final,
        max_players=max_players,
        break_seconds=0 if clock.by_correspondence else break_seconds,
        round_minutes=round_minutes,
        starts_at=_start(starts_at),
    )
    if tournament.access == Access.CLUB and not tournament.club_id:
        raise Malformed("A tournament for a club’s members needs a “club”.")
    _check_field(tournament)
    if rated:
        seating.check_rated_clock(clock)
        tournament.ladder = seating.find_ladder(game, checked, tournament.seats, for_bots=tournament.for_bots)
    with transaction.atomic():
        User.objects.select_for_update(no_key=True).get(pk=organiser.pk)
        if organiser.tournaments.filter(status__in=UNFINISHED).count() >= MAX_UNFINISHED:
            raise TooMany("You can organise at most %(limit)d tournaments at once.", limit=MAX_UNFINISHED)
        NEW_TOURNAMENTS.spend(organiser.pk)
        tournament.save()
        store.announce(tournament)
        notices.tell_club(tournament, "planned", actor_id=organiser.pk)
    return tournament


def edit(*, tournament_id: str, user: User, changes: Mapping[str, Any]) -> None:
    """`changes` has any of the fields of `EditTournamentSerializer`."""
    only_text = set(changes) <= {"name", "description"}
    with managing(tournament_id, user, also_when_over=only_text) as tournament:
        _edit_text(tournament, user, changes)
        _edit_times(tournament, user, changes)
        if "max_players" in changes:
            _resize(tournament, changes["max_players"])
        if (starts_at := changes.get("starts_at", tournament.starts_at)) != tournament.starts_at:
            if tournament.status != Status.OPEN:
                raise Conflict("This tournament has already begun.")
            tournament.starts_at, tournament.reminded = _start(starts_at), False
            _tell_of_change(
                tournament, user, LogKind.RESCHEDULED, {"starts_at": starts_at and starts_at.isoformat()}
            )
            notices.tell_club(tournament, LogKind.RESCHEDULED, actor_id=user.pk)
        plan = changes.get("rounds", tournament.planned_rounds), changes.get("final", tournament.has_final)
        if plan != (tournament.planned_rounds, tournament.has_final):
            _replan(tournament, *plan)
            _tell_of_change(tournament, user, LogKind.REPLANNED, {"rounds": plan[0], "final": plan[1]})
            if tournament.next_round_at is not None and tournament.rounds.count() >= tournament.total_rounds:
                phases.finish(tournament)


def _edit_text(tournament: Tournament, user: User, changes: Mapping[str, Any]) -> None:
    name = _name(changes.get("name", tournament.name))
    description = _description(changes.get("description", tournament.description))
    if (name, description) != (tournament.name, tournament.description):
        check_not_silenced(user)
        tournament.name, tournament.description, tournament.written_by = name, description, user


def _edit_times(tournament: Tournament, user: User, changes: Mapping[str, Any]) -> None:
    """A break or a round that is under way keeps its length."""
    before = {"break_seconds": tournament.break_seconds, "round_minutes": tournament.round_minutes}
    if (after := {name: changes.get(name, value) for name, value in before.items()}) == before:
        return
    if tournament.clock.by_correspondence:
        raise BadOptions("A league has no breaks and no time limit.")
    tournament.break_seconds, tournament.round_minutes = after.values()
    _tell_of_change(tournament, user, LogKind.RETIMED, after)


def _resize(tournament: Tournament, max_players: int) -> None:
    tournament.max_players = max_players
    _check_field(tournament)
    if max_players < (entered := tournament.entries.filter(state__in=IN_THE_FIELD).count()):
        raise Conflict("%(count)d players have entered already.", count=entered)


def _replan(tournament: Tournament, rounds: int, final: bool) -> None:
    if tournament.rounds.filter(is_final=True).exists():
        raise Conflict("The final has already begun.")
    if rounds < (paired := tournament.rounds.count()):
        raise Conflict("Round %(number)d has already begun.", number=paired)
    tournament.planned_rounds, tournament.has_final = rounds, final


def _tell_of_change(tournament: Tournament, user: User, kind: LogKind, details: Json) -> None:
    tournament.log.create(kind=kind, actor=user, details=details)
    notices.tell_field(tournament, kind, actor_id=user.pk)


def _name(typed: str) -> str:
    if not 0 < len(name := clean_line(typed)) <= MAX_NAME:
        raise Malformed("A tournament’s name has from 1 to %(limit)d characters.", limit=MAX_NAME)
    return name


def _description(typed: str) -> str:
    if len(description := clean_paragraphs(typed)) > MAX_DESCRIPTION:
        raise Malformed("A tournament’s description has at most %(limit)d characters.", limit=MAX_DESCRIPTION)
    return description


def _start(moment: datetime | None) -> datetime | None:
    if moment and moment <= timezone.now():
        raise Malformed("The start time has already passed.")
    if moment and moment > timezone.now() + MAX_NOTICE:
        raise Malformed("The start time can be at most a year from now.")
    return moment


def _own_club(typed: str | None, organiser: User) -> str | None:
    club_id = (typed or "").strip().lower()
    if club_id and not roles.is_organiser(club_id, organiser.pk):
        raise Forbidden("Only a club’s organisers can hold a tournament for it.")
    return club_id or None


def _check_field(tournament: Tournament) -> None:
    if tournament.max_players < tournament.min_players:
        raise Malformed("This tournament needs at least %(count)d players.", count=tournament.min_players)


def _table_size(game: Game, options: Json, wanted: int | None) -> int:
    allowed = game.rules.seat_counts_for(options)
    possible = [size for size, needed in TABLE_SIZES.items() if all(count in allowed for count in needed)]
    if not possible:
        raise BadOptions("A tournament has tables of two, or of four and three. These options allow neither.")
    if wanted is not None and wanted not in possible:
        sizes = ", ".join(map(str, sorted(possible)))
        raise BadOptions("With this game and these options, “seats” can be: %(sizes)s.", sizes=sizes)
    # Options that are meant for one size, such as a duel's, get that size.
    ladders = [ladder for ladder in game.ladders if options in rated_options(game, ladder)]
    rated = [size for size in possible if any(size in game.seat_counts_on(ladder) for ladder in ladders)]
    named = [size for size in possible if preset_for(game, options, size)]
    return wanted or (rated or named or possible)[0]
