"""Finds the players who are due a reminder, and mails each one digest of the matches that wait for them."""

import time
from collections import defaultdict
from contextlib import suppress
from datetime import datetime, timedelta

from django.core.mail import EmailMessage
from django.db.models import Q
from django.utils import timezone, translation

from accounts.limits import Limit, RateLimited
from accounts.mail.sending import confirmed_address, deliver, site_link, write_mail
from accounts.models import User
from games.catalogue import GAMES
from games.core.clocks import DAY
from games.matches import site_time
from games.models import Move, Seat, Status
from games.reminders.unsubscribe import unsubscribe_link

CHECK_SECONDS = 60
GRACE = timedelta(minutes=5)
"""A player who moves within this time gets no reminder."""
QUIET = timedelta(hours=6)
"""The shortest gap between two mails to one player. It is shorter than any correspondence deadline."""
ATTEMPTS = Limit("reminders", 3, 3600)


def send_due() -> None:
    now, give_up = timezone.now(), time.monotonic() + CHECK_SECONDS
    for user, seats in _waiting_seats(now).items():
        # A hanging mail server must not tie up a worker for longer than one interval.
        if time.monotonic() > give_up:
            return
        if _has_news(user, seats, now) and (address := confirmed_address(user)):
            with suppress(RateLimited):
                ATTEMPTS.spend(user.pk)
                _remind(user, address, seats, now)


def _remind(user: User, address: str, seats: list[Seat], now: datetime) -> None:
    # Claim the reminder before sending it, so that two concurrent runs send only one mail.
    claimed = User.objects.filter(pk=user.pk, reminded_at=user.reminded_at).update(reminded_at=now)
    if claimed and not deliver(_write_reminder(user, address, seats)):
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
        match__paused_at=None,
    )
    waiting = defaultdict(list)
    for seat in seats.select_related("user", "match").defer("match__position", "match__start_position"):
        # A player who waits for the answers to their offer is to act, but has no deadline.
        if seat.user and seat.match.clocks[seat.number].deadline is not None:
            waiting[seat.user].append(seat)
    return waiting


def _has_news(user: User, seats: list[Seat], now: datetime) -> bool:
    """Whether one of these turns began after the last reminder, and has waited long enough."""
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


def _write_reminder(user: User, address: str, seats: list[Seat]) -> EmailMessage:
    turns, stop = [_turn(seat) for seat in sorted(seats, key=_seconds_left)], unsubscribe_link(user)
    context: dict[str, object] = {"name": user.username, "turns": turns, "site": site_link(), "stop": stop}
    with translation.override(user.mail_language):
        mail = write_mail("games/reminders/turns", address, context)
    mail.extra_headers = {
        "List-Unsubscribe": f"<{stop}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        "Auto-Submitted": "auto-generated",
    }
    return mail
