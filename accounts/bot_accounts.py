"""Turning a person's account into a bot account."""

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.privacy.registry import registered
from accounts.signals import identity_changed


def may_become_bot(user: User) -> bool:
    return _if_eligible(user).exists()


def become_bot(*, user: User) -> None:
    """Make this a bot account for good.

    That is allowed only before any rated match, so that no rating moves between people and bots.
    """
    if not _if_eligible(user).update(is_bot=True):
        raise ValidationError(_("This account has a rated game, so it cannot become a bot."))
    identity_changed.send(User, user_id=user.pk)


def _if_eligible(user: User) -> QuerySet[User]:
    """Select the user only if no app objects, so that one statement can both check and update."""
    return User.objects.filter(*(~app.prevents_becoming_bot(user) for app in registered()), pk=user.pk)
