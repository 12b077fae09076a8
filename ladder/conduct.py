"""Leaving, stalling and not showing up in rated matches, and the time-outs from the queue that they earn."""

import math
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext

from games.models import Ending, Leaving, Match, Seat
from games.refusals import Forbidden
from ladder.models import Lapse

REMEMBERED_FOR = timedelta(days=7)
TIME_OUT_MINUTES = (0, 5, 15, 60, 240, 1440)
"""By the number of lapses remembered: the first is only a warning."""


class Conduct(NamedTuple):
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
            "You have left, stalled or missed several ranked games. You can queue again in %(minutes)d min.",
            minutes=max(1, self.minutes_left),
        )

    @property
    def warning(self) -> str | None:
        if self.timeout_until:
            return self.refusal.sentence(gettext)
        sentence = gettext(
            "You left, stalled or missed a ranked game lately. "
            "Next time, the queue is closed to you for %(minutes)d min."
        )
        return sentence % {"minutes": _minutes(self.lapses + 1)} if self.lapses else None


def conduct_of(user_id: int) -> Conduct:
    now = timezone.now()
    lapses = Lapse.objects.filter(user=user_id, forgiven=False, noted_at__gt=now - REMEMBERED_FOR)
    moments = list(lapses.order_by("-noted_at").values_list("noted_at", flat=True)[: len(TIME_OUT_MINUTES)])
    until = moments[0] + timedelta(minutes=_minutes(len(moments))) if len(moments) > 1 else now
    return Conduct(len(moments), until if until > now else None)


def note_lapses(match: Match) -> list[int]:
    """At the end of a rated match. Gives the users who are now timed out."""
    if match.ending == Ending.OPERATOR:
        forgive(match)
        return []
    lapses = [lapse for seat in match.seat_list if (lapse := _lapse(match, seat))]
    Lapse.objects.bulk_create(lapses, ignore_conflicts=True)
    return [lapse.user_id for lapse in lapses if conduct_of(lapse.user_id).timeout_until]


def note_desertions(seats: Iterable[Seat]) -> None:
    """A leaver must not be back in the queue before the match that they left has ended."""
    lapses = [lapse for seat in seats if seat.match.ladder and (lapse := _lapse(seat.match, seat))]
    Lapse.objects.bulk_create(lapses, ignore_conflicts=True)


def forgive(match: Match) -> None:
    Lapse.objects.filter(match=match.id, forgiven=False).update(forgiven=True, forgiven_with_match=True)


def reinstate(match: Match) -> None:
    forgiven = Lapse.objects.filter(match=match.id, forgiven_with_match=True)
    forgiven.update(forgiven=False, forgiven_with_match=False)


def _lapse(match: Match, seat: Seat) -> Lapse | None:
    if not (seat.user_id and seat.left):
        return None
    if not match.clocks[seat.number].moved:
        kind = Lapse.Kind.NO_SHOW
    elif seat.left == Leaving.TIMEOUT:
        kind = Lapse.Kind.STALLED
    elif seat.level:
        kind = Lapse.Kind.LEFT
    else:
        return None  # A resignation that ends the match leaves nobody playing on with a bot.
    return Lapse(user_id=seat.user_id, match_id=match.id, kind=kind)


def _minutes(lapses: int) -> int:
    return TIME_OUT_MINUTES[min(lapses, len(TIME_OUT_MINUTES)) - 1]
