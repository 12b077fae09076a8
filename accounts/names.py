"""Finding a user by name, checking a new name, and generating names."""

import re
import secrets

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.spelling import check_spelling, name_key, name_look

RESERVED = (
    *("admin", "administrator", "moderator", "mod", "staff", "support", "system", "root", "longhouse"),
    *("guest", "deleted", "anonymous", "bot", "me", "you", "open"),
)
_GIVEN_BY_THE_SITE = re.compile(r"(guest|deleted)-[\dlo]{7}")


def find_user(name: str) -> User | None:
    """The user with this name, however it is typed."""
    key = name_key(name)
    # No name has unprintable characters, and PostgreSQL rejects some of them in a query.
    return User.objects.filter(name_key=key).first() if key.isprintable() else None


def check_new_name(name: str) -> str:
    """Return the name as it will be stored, or raise `ValidationError` if a new user may not have it."""
    name = User.normalize_username(name).strip()
    check_spelling(name)
    key = name_key(name)
    looks = {key, name_look(name), name_look(key)}
    reserved = {*RESERVED, *map(name_look, RESERVED), *(name_look(word.upper()) for word in RESERVED)}
    if looks & reserved or any(map(_GIVEN_BY_THE_SITE.fullmatch, looks)):
        raise ValidationError(_("This name is reserved."))
    if find_user(name):
        raise ValidationError(_("This name is taken."))
    if twin := User.objects.filter(Q(name_look__in=looks) | Q(name_key__in=looks))[:1]:
        raise ValidationError(_("This name looks too much like “%(name)s”."), params={"name": twin[0]})
    return name


def numbered_name(stem: str) -> str:
    """Return a free name like `Guest-4821937`. Users cannot choose names of this form."""
    while find_user(name := f"{stem}-{10**6 + secrets.randbelow(9 * 10**6)}"):
        pass
    return name
