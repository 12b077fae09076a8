"""Periodic work for players: turn reminders, and forgetting guests who never played."""

from datetime import timedelta

from celery import shared_task
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts.models import User
from games import reminders
from games.background import repeat
from games.models import Seat
from moderation.models import Act, Report

IDLE_GUESTS_STAY = timedelta(days=7)
BATCH = 500


@shared_task
def send_reminders() -> None:
    reminders.send_due()


@shared_task
def forget_idle_guests() -> None:
    long_ago, guest = timezone.now() - IDLE_GUESTS_STAY, OuterRef("pk")
    idle = User.objects.filter(
        ~Exists(Seat.objects.filter(user=guest)),
        ~Exists(Report.objects.filter(reporter=guest)),
        ~Exists(Report.objects.filter(accused=guest)),
        ~Exists(Act.objects.filter(user=guest)),
        is_guest=True,
        date_joined__lt=long_ago,
    ).exclude(seen_at__gte=long_ago)
    while batch := list(idle.values_list("pk", flat=True)[:BATCH]):
        with transaction.atomic():
            idle.filter(pk__in=batch).delete()
    Session.objects.filter(expire_date__lt=timezone.now()).delete()


repeat(send_reminders, seconds=reminders.CHECK_SECONDS)
repeat(forget_idle_guests, seconds=3600)
