"""E-mail to correspondence players whose turn it is: one digest, and only when it holds news."""

import time
from collections import defaultdict
from contextlib import suppress
from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from accounts import mail
from accounts.limits import Limit, RateLimited
from accounts.models import User
from games.catalogue import GAMES
from games.core.clocks import DAY
from games.matches import site_time
from games.models import Move, Seat, Status

CHECK_SECONDS = 60
GRACE = timedelta(minutes=5)
"""Whoever moves within this time needs no reminder."""
QUIET = timedelta(hours=6)
"""The least time between two mails to one player; shorter than any correspondence deadline."""
ATTEMPTS = Limit("reminders", 3, 3600)


def send_due() -> None:
    now, give_up = timezone.now(), time.monotonic() + CHECK_SECONDS
    for user, seats in _waiting_seats(now).items():
        # A hanging mail server must not tie up the workers that clocks need.
        if time.monotonic() > give_up:
            return
        if _has_news(user, seats, now) and (address := mail.confirmed_address(user)):
            with suppress(RateLimited):
                ATTEMPTS.spend(user.pk)
                _remind(user, address, seats, now)


def _remind(user: User, address: str, seats: list[Seat], now: datetime) -> None:
    # Claimed first, so that two runs at once send one mail.
    if User.objects.filter(pk=user.pk, reminded_at=user.reminded_at).update(reminded_at=now):
        turns = [_turn(seat) for seat in sorted(seats, key=_seconds_left)]
        if not mail.deliver(mail.turn_mail(user, address, turns)):
            User.objects.filter(pk=user.pk, reminded_at=now).update(reminded_at=user.reminded_at)


def _waiting_seats(now: datetime) -> dict[User, list[Seat]]:
    seats = Seat.objects.filter(
        Q(user__reminded_at=None) | Q(user__reminded_at__lte=now - QUIET),
        active=True,
        left="",
        user__turn_mail=True,
        user__is_active=True,
        match__status=Status.RUNNING,
        match__clock_move__gte=DAY,
    )
    waiting = defaultdict(list)
    for seat in seats.select_related("user", "match").defer("match__position", "match__start_position"):
        if seat.user and seat.match.clocks[seat.number].to_act:
            waiting[seat.user].append(seat)
    return waiting


def _has_news(user: User, seats: list[Seat], now: datetime) -> bool:
    told = user.reminded_at or datetime.min.replace(tzinfo=now.tzinfo)
    return any(told < _turn_began(seat) <= now - GRACE for seat in seats)


def _turn_began(seat: Seat) -> datetime:
    move = Move.objects.filter(match=seat.match_id, number=seat.match.clocks[seat.number].since)
    return move.values_list("played_at", flat=True).first() or seat.match.started_at or seat.match.created_at


def _seconds_left(seat: Seat) -> float:
    deadline = seat.match.clocks[seat.number].deadline
    return DAY if deadline is None else deadline - site_time.now()


def _turn(seat: Seat) -> dict[str, object]:
    match = seat.match
    return {
        "game": GAMES[match.game].title,
        "opponents": ", ".join(str(other) for other in match.seat_list if other.number != seat.number),
        "hours": max(1, round(_seconds_left(seat) / 3600)),
        "path": match.get_absolute_url(),
    }
