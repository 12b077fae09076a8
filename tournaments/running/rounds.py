"""Taking a tournament from its start to its end.

Each step is one transaction, and finds out from the database whether it is due. So a step can be repeated,
and after a crash the next `advance` goes on where the last one stopped.
"""

import logging
import time
from collections import defaultdict

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.bots import process_pool
from games.catalogue import GAMES
from games.core.clocks import DAY
from games.matches import actions, site_time
from games.matches.creation import MatchSpec, create_match
from games.models import NoShow, Seat, SeatOrder
from tournaments import notices, store
from tournaments.models import (
    IN_THE_FIELD,
    SOURCE,
    UNDECIDED,
    Access,
    EntryState,
    LogKind,
    Result,
    Round,
    Status,
    Table,
    TableState,
    Tournament,
)
from tournaments.pairing import Pairing, Player, pair
from tournaments.running import phases
from tournaments.running.history import History

log = logging.getLogger(__name__)

WAIT_SECONDS = 120
"""How long a round that has too few players waits for paused ones. By correspondence, it waits a day."""
MAX_REST_SECONDS = 0.2


def due_tournaments() -> QuerySet[Tournament]:
    tables = Table.objects.filter(round__tournament=OuterRef("pk"), state__in=UNDECIDED)
    begins = Q(status=Status.OPEN, starts_at__lte=timezone.now())
    break_is_over = Q(paused=False, next_round_at__lte=site_time.now())
    round_needs_work = Q(next_round_at=None) & (
        Q(Exists(tables.filter(state=TableState.WAITING))) | ~Q(Exists(tables))
    )
    running = Q(status=Status.RUNNING) & (break_is_over | round_needs_work)
    return Tournament.objects.filter(begins | running, game__in=list(GAMES))


def advance(tournament_id: str) -> None:
    """Do whatever is due."""
    while tournament := due_tournaments().filter(pk=tournament_id).first():
        if tournament.status == Status.OPEN:
            _begin_on_time(tournament.id)
        elif tournament.next_round_at is not None:
            _pair_round(tournament)
        elif waiting := _tables_of(tournament).filter(state=TableState.WAITING).select_related("round"):
            for table in sorted(waiting, key=lambda table: table.number):
                _start_table(tournament.id, table)
        else:
            _end_round(tournament.id)


def _tables_of(tournament: Tournament) -> QuerySet[Table]:
    return Table.objects.filter(round__tournament=tournament.id)


def _begin_on_time(tournament_id: str) -> None:
    with store.changing(tournament_id) as tournament:
        if (
            tournament.status != Status.OPEN
            or not tournament.starts_at
            or tournament.starts_at > timezone.now()
        ):
            return
        if not tournament.has_enough_players():
            _end_for_lack_of_players(tournament, rounds_paired=0)
        else:
            phases.begin(tournament, countdown=0)


def _pair_round(read: Tournament) -> None:
    """Pairing takes long, so it holds no lock. It is thrown away if what it was made from has changed."""
    history = History(read)
    number = history.rounds_paired + 1
    has_enough = len(history.playing()) >= read.min_players
    pairing = _pairing(read, history) if has_enough and number <= read.total_rounds else None
    with store.locked(read.id) as tournament:
        same_plan = all(
            getattr(tournament, name) == getattr(read, name)
            for name in ("status", "paused", "next_round_at", "planned_rounds", "has_final")
        )
        if not same_plan or tournament.rounds.count() != history.rounds_paired:
            return
        entries = tournament.entries.filter(user__is_active=True)
        playing = set(entries.filter(state=EntryState.PLAYING).values_list("pk", flat=True))
        if number > tournament.total_rounds:
            phases.finish(tournament)
        elif pairing:
            if playing.issuperset(pairing.byes) and all(map(playing.issuperset, pairing.tables)):
                _store_round(tournament, number, pairing)
            # The pages have nothing new to show until the round's matches exist.
            return
        elif len(playing) >= tournament.min_players:
            return
        elif tournament.short_of_players or entries.filter(state__in=IN_THE_FIELD).count() < read.min_players:
            _end_for_lack_of_players(tournament, rounds_paired=history.rounds_paired)
        else:
            tournament.short_of_players = True
            tournament.next_round_at = site_time.now() + (
                DAY if read.clock.by_correspondence else WAIT_SECONDS
            )
            notices.tell_field(tournament, "short")
        store.save(tournament)
        store.announce(tournament)


def _pairing(tournament: Tournament, history: History) -> Pairing:
    lines = history.playing()
    if history.rounds_paired >= tournament.planned_rounds:
        return Pairing([[line.entry for line in lines[: tournament.seats]]], [])
    opponents: dict[int, list[int]] = defaultdict(list)
    seats: dict[int, list[tuple[int, int]]] = defaultdict(list)
    byes: dict[int, int] = defaultdict(int)
    for table, rows in history.tables.items():
        for number, row in enumerate(rows):
            if table.state == TableState.BYE:
                byes[row.entry] += 1
            else:
                opponents[row.entry] += [other.entry for other in rows if other is not row]
                seats[row.entry].append((number, len(rows)))
    scores = {line.entry: float(line.score) for line in lines}
    players = [
        Player(pk, score, tuple(opponents[pk]), tuple(seats[pk]), byes[pk]) for pk, score in scores.items()
    ]
    seed = int(tournament.id, 36) + history.rounds_paired
    later_rounds = tournament.planned_rounds - history.rounds_paired - 1
    return process_pool.PAIRING.run(pair, players, tournament.seats, seed, later_rounds)


def _store_round(tournament: Tournament, number: int, pairing: Pairing) -> None:
    minutes = tournament.round_minutes
    stored = Round.objects.create(
        tournament=tournament,
        number=number,
        is_final=number > tournament.planned_rounds,
        time_limit_at=site_time.now() + 60 * minutes if minutes else None,
    )
    groups = [*pairing.tables, *([entry] for entry in pairing.byes)]
    tables = Table.objects.bulk_create(
        Table(round=stored, number=index, state=TableState.WAITING if len(group) > 1 else TableState.BYE)
        for index, group in enumerate(groups, 1)
    )
    Result.objects.bulk_create(
        Result(table_id=table.pk, entry_id=entry, seat=seat, place=None if len(group) > 1 else 1)
        for table, group in zip(tables, groups, strict=True)
        for seat, entry in enumerate(group)
    )
    tournament.next_round_at, tournament.short_of_players = None, False
    store.save(tournament)
    seated = tournament.entries.filter(pk__in=[entry for table in pairing.tables for entry in table])
    notices.withdraw_progress(tournament, called=seated.values_list("user", flat=True))
    for user_id in tournament.entries.filter(pk__in=pairing.byes).values_list("user", flat=True):
        notices.tell_player(tournament, user_id, f"bye:{number}")
    log.info("Round %d of tournament %s is paired.", number, tournament.id)


def _start_table(tournament_id: str, table: Table) -> None:
    """An embedded site stores no move while this holds the lock, so all that can be is done outside."""
    began = time.monotonic()
    seated = User.objects.filter(entries__results__table=table.pk).order_by("entries__results__seat")
    users = list(seated)
    waiting = Table.objects.filter(round=table.round_id, state=TableState.WAITING)
    with store.locked(tournament_id) as tournament:
        unstarted = list(waiting.values_list("pk", flat=True))
        if tournament.status != Status.RUNNING or table.pk not in unstarted:
            return
        spec = MatchSpec(
            source=SOURCE,
            source_id=tournament.id,
            game=GAMES[tournament.game],
            options=tournament.options,
            clock=tournament.clock,
            seats=[Seat(user=user) for user in users],
            seating=SeatOrder.GIVEN,
            first=0,
            no_show=NoShow.FORFEIT,
            time_limit_at=table.round.time_limit_at,
            ladder=tournament.ladder,
            allowed=(),
            listed=tournament.access == Access.OPEN,
        )
        table.match, table.state = create_match(spec), TableState.RUNNING
        table.save(update_fields=["match", "state"])
        if len(unstarted) == 1:
            Round.objects.filter(pk=table.round_id).update(started_at=timezone.now())
            store.save(tournament)
            store.announce(tournament)
    # A ban gives up all of a player's matches, but this one may not have existed yet.
    for user_id in seated.filter(is_active=False).values_list("pk", flat=True):
        actions.resign_all(user_id=user_id)
    if settings.EMBEDDED:
        # People's moves share this interpreter and the database's one writer, so leave them half of the time.
        time.sleep(min(time.monotonic() - began, MAX_REST_SECONDS))


def _end_round(tournament_id: str) -> None:
    with store.changing(tournament_id) as tournament:
        in_a_round = tournament.status == Status.RUNNING and tournament.next_round_at is None
        if not in_a_round or _tables_of(tournament).filter(state__in=UNDECIDED).exists():
            return
        tournament.rounds.filter(ended_at=None).update(ended_at=timezone.now())
        if tournament.rounds.count() >= tournament.total_rounds:
            phases.finish(tournament)
        else:
            phases.call_next_round(tournament, countdown=tournament.break_seconds)


def _end_for_lack_of_players(tournament: Tournament, *, rounds_paired: int) -> None:
    tournament.log.create(kind=LogKind.TOO_FEW)
    if rounds_paired:
        phases.finish(tournament)
    else:
        phases.cancel(tournament, reason="too_few")
