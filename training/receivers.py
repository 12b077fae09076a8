"""What training does when something happens to a match or an account."""

from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.models import User
from accounts.signals import guest_left
from games.models import Match
from games.signals import hint_wanted, match_annulled, match_ended, match_reinstated
from training import lessons
from training.practice import rating


@receiver(hint_wanted)
def note_hint(match: Match, user_id: int, **_: object) -> None:
    rating.note_hint(match, user_id)


@receiver(match_ended)
def count_result(match: Match, **_: object) -> None:
    rating.count_result(match)


@receiver(match_annulled)
def take_back_result(match: Match, **_: object) -> None:
    rating.count_again(match, -1)


@receiver(match_reinstated)
def restore_result(match: Match, **_: object) -> None:
    rating.count_again(match, +1)


@receiver(user_logged_in)
def keep_visitors_lessons(request: HttpRequest, user: User, **_: object) -> None:
    lessons.store_finished(user.pk, request.session.pop(lessons.SESSION_KEY, ()))


@receiver(guest_left)
def keep_guests_lessons(guest_id: int, account: User | None, **_: object) -> None:
    if account:
        lessons.store_finished(account.pk, lessons.finished_by(guest_id))
