"""What moderation does when something happens to an account."""

from django.dispatch import receiver

from accounts.signals import identity_changed
from moderation.models import Notice


@receiver(identity_changed)
def forget_notices_of_the_deleted(user_id: int, **_: object) -> None:
    Notice.objects.filter(user=user_id, user__deleted_at__isnull=False).delete()
