"""Periodic tasks. Their schedule is in `accounts.settings`."""

from celery import shared_task
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.privacy.deletion import delete_idle_guests


@shared_task
def delete_idle_guests_and_sessions() -> None:
    delete_idle_guests()
    Session.objects.filter(expire_date__lt=timezone.now()).delete()
