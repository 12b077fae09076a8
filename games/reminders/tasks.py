from celery import shared_task

from games.background import repeat
from games.reminders import sending


@shared_task
def send_reminders() -> None:
    sending.send_due()


repeat(send_reminders, seconds=sending.CHECK_SECONDS)
