"""Finding a user by name, checking a new name, and generating names."""

import re
import secrets
import unicodedata
from datetime import timedelta
from functools import partial

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.characters import without_stacked_marks
from accounts.compiled_queries import compiled_query
from accounts.models import User
from accounts.signals import identity_changed
from accounts.spelling import check_spelling, name_key, name_look, typed_name_key

RESERVED = (
    *("admin", "administrator", "moderator", "mod", "staff", "support", "system", "root", "longhouse"),
    *("guest", "deleted", "anonymous", "bot", "me", "you", "open"),
)
_GIVEN_BY_THE_SITE = re.compile(r"(guest|deleted)-[\dlo]{7}")
NICKNAME_KEPT_FOR = timedelta(days=7)
"""After this long away, a guest loses their nickname to the first who wants it."""


def find_user(name: str) -> User | None:
    """The user with this name, however it is typed."""
    key = typed_name_key(name)
    # No name has unprintable characters, and PostgreSQL rejects some of them in a query.
    return next(iter(_users_with_key(key)), None) if key.isprintable() else None


@compiled_query
def _users_with_key(key: str) -> QuerySet[User]:
    return User.objects.filter(name_key=key)


def check_new_name(name: str, *, for_guest: User | None = None) -> str:
    """Return the name as it will be stored, or raise `ValidationError` if it may not be chosen.

    A guest's own nickname is no obstacle, and neither is a lapsed one: call `free_lapsed_nicknames`
    before storing the name.
    """
    name = _trimmed(User.normalize_username(name))
    check_spelling(name)
    if without_stacked_marks(name) != name:
        raise ValidationError(_("A name cannot have so many accents on one letter."))
    looks = _looks_of(name)
    reserved = {*RESERVED, *map(name_look, RESERVED), *(name_look(word.upper()) for word in RESERVED)}
    if looks & reserved or any(map(_GIVEN_BY_THE_SITE.fullmatch, looks)):
        raise ValidationError(_("This name is reserved."))
    holders = _holders_of(name, except_for=for_guest).exclude(_has_lapsed())
    if holders.filter(name_key=name_key(name)).exists():
        raise ValidationError(_("This name is taken."))
    if twin := holders[:1]:
        raise ValidationError(_("This name looks too much like “%(name)s”."), params={"name": twin[0]})
    return name


def free_lapsed_nicknames(name: str, *, new_owner: User) -> None:
    """Give a generated name to each absent guest who has this name or one like it. Needs a transaction."""
    for guest in _holders_of(name, except_for=new_owner).filter(_has_lapsed()).select_for_update(no_key=True):
        guest.username = numbered_name("Guest")
        guest.save(update_fields=["username"])
        transaction.on_commit(partial(identity_changed.send, User, user_id=guest.pk))


def has_nickname(user: User) -> bool:
    return user.is_guest and not _GIVEN_BY_THE_SITE.fullmatch(user.name_key)


def numbered_name(stem: str) -> str:
    """Return a free name like `Guest-4821937`. Users cannot choose names of this form."""
    while find_user(name := f"{stem}-{10**6 + secrets.randbelow(9 * 10**6)}"):
        pass
    return name


def _trimmed(name: str) -> str:
    """Remove the blanks and zero-width characters that pasting leaves around a name."""
    return name.strip("".join({c for c in name if c.isspace() or unicodedata.category(c) == "Cf"}))


def _looks_of(name: str) -> set[str]:
    key = name_key(name)
    return {key, name_look(name), name_look(key)}


def _holders_of(name: str, *, except_for: User | None) -> QuerySet[User]:
    """The users who have this name or a look-alike."""
    looks = _looks_of(name)
    users = User.objects.filter(Q(name_look__in=looks) | Q(name_key__in=looks))
    return users.exclude(pk=except_for.pk) if except_for and except_for.pk else users


def _has_lapsed() -> Q:
    return Q(is_guest=True, seen_at__lt=timezone.now() - NICKNAME_KEPT_FOR)
