"""Turning an account into a bot's."""

from django.core.exceptions import ValidationError
from django.db.models import Exists, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.signals import identity_changed
from games.models import Seat, Status


def has_rated_game(user: User) -> bool:
    return _rated_seats(user).exists()


def become_bot(*, user: User) -> None:
    """For good, and only before any rated game, so that no rating crosses between people and bots."""
    if not User.objects.filter(~Exists(_rated_seats(user)), pk=user.pk).update(is_bot=True):
        raise ValidationError(_("This account has a rated game, so it cannot become a bot."))
    identity_changed.send(User, user_id=user.pk)


def _rated_seats(user: User) -> QuerySet[Seat]:
    """Neither a challenge that was not accepted counts, nor a table that closed before it began."""
    seats = Seat.objects.filter(user=user, invited=False).exclude(match__ladder="")
    return seats.exclude(match__status=Status.ABORTED, match__started_at=None)
