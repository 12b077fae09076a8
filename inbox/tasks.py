from celery import shared_task

from games.background import repeat
from inbox import delivery


@shared_task
def delete_old_notices() -> None:
    delivery.delete_old()


repeat(delete_old_notices, seconds=3600)
