"""Reading a club, and locking it for a change.

Every change locks the club's row, so the rules about its organisers and its size hold under concurrent
requests. A change that also locks a user does that first.
"""

from django.db.models import QuerySet

from accounts.models import User
from clubs import roles
from clubs.models import Club
from games.realtime import broadcast
from games.refusals import Forbidden, NotFound


def load(club_id: str) -> Club:
    return _one_of(Club.objects.all(), club_id)


def lock(club_id: str) -> Club:
    return _one_of(Club.objects.select_for_update(no_key=True), club_id)


def lock_as_organiser(club_id: str, user: User) -> Club:
    club = lock(club_id)
    check_organiser(club, user.pk)
    return club


def check_organiser(club: Club, user_id: int | None) -> None:
    if not roles.is_organiser(club.id, user_id):
        raise Forbidden("Only an organiser of this club can do this.")


def lock_account(user: User) -> None:
    """Keeps the count of the user's clubs true until the commit."""
    accounts = User.objects.filter(pk=user.pk, is_guest=False, is_active=True)
    if not accounts.select_for_update(no_key=True).exists():
        raise Forbidden("Clubs need an account. Sign up first.")


def announce(club_id: str) -> None:
    broadcast.page_changed(f"club.{club_id}")


def _one_of(clubs: QuerySet[Club], club_id: str) -> Club:
    club_id = club_id.strip().lower()
    club = clubs.filter(pk=club_id).first() if club_id.isalnum() else None
    if club is None:
        raise NotFound("There is no such club. It may have been deleted.")
    return club
