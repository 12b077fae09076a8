"""What tables and sockets do when something happens to an account."""

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import access_revoked, blocked, identity_changed
from games.matches import leaving, store
from games.models import Seat
from games.realtime import broadcast


@receiver(access_revoked)
def check_sockets(user_id: int, **_: object) -> None:
    broadcast.publish_on_commit(broadcast.user_group(user_id), {"type": "recheck"})


@receiver(identity_changed)
def show_new_name(user_id: int, **_: object) -> None:
    """An empty change is enough: it reads the seats again and sends them to everybody at the table."""
    for match_id in Seat.objects.filter(user=user_id, active=True).values_list("match", flat=True):
        store.change(match_id, lambda draft: None)


@receiver(blocked)
def end_what_is_pending(user_id: int, other_id: int, **_: object) -> None:
    leaving.separate(blocker_id=user_id, blocked_id=other_id)
    for pk, name in User.objects.filter(pk__in=[user_id, other_id]).values_list("pk", "username"):
        broadcast.notify({user_id, other_id} - {pk}, {"type": "apart", "name": name})
