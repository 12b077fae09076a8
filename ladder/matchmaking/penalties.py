"""Lapses (leaving, stalling or missing a rated match) and the time-outs that they earn."""

import math
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from accounts.compiled_queries import compiled_query
from accounts.models import User
from accounts.presence import is_online
from accounts.relations import followers_among
from games.matches import leaving
from games.models import Ending, Leaving, Match, Seat, Status
from games.refusals import Forbidden
from ladder.models import Lapse

REMEMBERED_FOR = timedelta(days=7)
TIME_OUT_MINUTES = (0, 5, 15, 60, 240, 1440)
"""The time-out for the first, second, ... recent lapse. The first earns only a warning."""


class Penalty(NamedTuple):
    lapses: int
    timeout_until: datetime | None

    @property
    def minutes_left(self) -> int:
        return (
            math.ceil((self.timeout_until - timezone.now()).total_seconds() / 60) if self.timeout_until else 0
        )

    @property
    def refusal(self) -> Forbidden:
        return Forbidden(
            "You have left, stalled or missed several ranked games. "
            "You can play rated games with strangers again in %(minutes)d min.",
            minutes=max(1, self.minutes_left),
        )

    @property
    def warning(self) -> str | None:
        if self.timeout_until:
            return self.refusal.sentence(gettext)
        sentence = gettext(
            "You left, stalled or missed a ranked game lately. "
            "Next time, rated play with strangers is closed to you for %(minutes)d min."
        )
        return sentence % {"minutes": _minutes(self.lapses + 1)} if self.lapses else None


def penalty_of(user_id: int) -> Penalty:
    now = timezone.now()
    moments = _latest_lapses(user_id, now - REMEMBERED_FOR)
    until = moments[0] + timedelta(minutes=_minutes(len(moments))) if len(moments) > 1 else now
    return Penalty(len(moments), until if until > now else None)


@compiled_query
def _latest_lapses(user_id: int, since: datetime) -> QuerySet[Lapse, datetime]:
    lapses = Lapse.objects.filter(user=user_id, forgiven=False, noted_at__gt=since)
    return lapses.order_by("-noted_at").values_list("noted_at", flat=True)[: len(TIME_OUT_MINUTES)]


def record_lapses(match: Match) -> list[int]:
    """Record lapses when a rated match ends or loses a player. Return the ids of timed-out users."""
    if match.ending == Ending.OPERATOR:
        forgive(match)
        return []
    lapses = [lapse for seat in match.seat_list if (lapse := _lapse(match, seat))]
    Lapse.objects.bulk_create(lapses, ignore_conflicts=True)
    return [lapse.user_id for lapse in lapses if penalty_of(lapse.user_id).timeout_until]


def check_opponents(user: User, others: Sequence[Seat], invited_by: int | None) -> None:
    """Refuse a rated seat if it would put a timed-out player together with a stranger.

    A stranger is anybody who neither follows that player nor invited them.
    """
    if (record := penalty_of(user.pk)).timeout_until and _has_strangers(user.pk, others, invited_by):
        raise record.refusal
    # A timed-out player may already sit here, if an invited friend's seat has since become open.
    for seat in others:
        timed_out = seat.user_id and seat.taken and penalty_of(seat.user_id).timeout_until
        if timed_out and not followers_among(seat.user_id or 0, [user.pk]):
            raise Forbidden("%(name)s cannot play rated games with strangers just now.", name=seat.name)


def leave_tables_with_strangers(user_id: int) -> None:
    """Remove a newly timed-out player from open rated tables that a stranger has joined or could join."""

    def is_rated_with_strangers(table: Match) -> bool:
        others = [seat for seat in table.seat_list if seat.user_id != user_id]
        return bool(table.ladder) and _has_strangers(user_id, others, None)

    leaving.leave_open_tables(user_id, is_rated_with_strangers, reason="time_out")


def forgive(match: Match) -> None:
    Lapse.objects.filter(match=match.id, forgiven=False).update(forgiven=True, forgiven_with_match=True)


def reinstate(match: Match) -> None:
    forgiven = Lapse.objects.filter(match=match.id, forgiven_with_match=True)
    forgiven.update(forgiven=False, forgiven_with_match=False)


def _has_strangers(user_id: int, others: Sequence[Seat], invited_by: int | None) -> bool:
    people = {seat.user_id for seat in others if seat.user_id and seat.user_id != invited_by}
    return any(seat.is_open for seat in others) or bool(people - followers_among(user_id, people))


def _lapse(match: Match, seat: Seat) -> Lapse | None:
    if not (seat.user_id and seat.left) or _gave_up_on_the_absent(match, seat):
        return None
    if not match.clocks[seat.number].moved:
        kind = Lapse.Kind.NO_SHOW
    elif seat.left == Leaving.TIMEOUT:
        kind = Lapse.Kind.STALLED
    elif seat.level:
        kind = Lapse.Kind.LEFT
    elif match.status == Status.ABORTED:
        kind = Lapse.Kind.ABORTED
    else:
        return None  # A resignation that ends the match is no lapse: nobody has to play on with a bot.
    return Lapse(user_id=seat.user_id, match_id=match.id, kind=kind)


def _gave_up_on_the_absent(match: Match, seat: Seat) -> bool:
    """Whether this player aborted a live match because an opponent went offline before moving."""
    if not (match.status == Status.ABORTED and match.clock.is_live and seat.left == Leaving.RESIGNED):
        return False
    unmoved = [
        other for other in match.seat_list if other is not seat and not match.clocks[other.number].moved
    ]
    return not seat.level and any(other.user and not is_online(other.user) for other in unmoved)


def _minutes(lapses: int) -> int:
    return TIME_OUT_MINUTES[min(lapses, len(TIME_OUT_MINUTES)) - 1]
