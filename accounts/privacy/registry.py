"""How other apps tell `accounts` what they store about a user.

`accounts` imports no other app of the site. Instead, an app has a module `user_data.py` that registers one
subclass of `UserData`. Those modules are imported at start-up, like the admin's `admin.py`.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar

from django.apps import apps
from django.db.models import Model, OuterRef, Q

from accounts.models import User


class UserData:
    """One app's data about a user. Every method has a default, so an app overrides only what it needs.

    A test requires each model with a relation to the user to be listed twice: in `exported` or
    `not_exported`, and in `erased` or `kept`. The two mappings give the reason.
    """

    exported: ClassVar[Collection[type[Model]]] = ()
    not_exported: ClassVar[Mapping[type[Model], str]] = {}
    erased: ClassVar[Collection[type[Model]]] = ()
    kept: ClassVar[Mapping[type[Model], str]] = {}

    def export(self, user: User) -> dict[str, Any]:
        """Return this app's sections of the export, which must hold nobody's secrets."""
        return {}

    def export_account_fields(self, user: User) -> dict[str, Any]:
        """Return what this app adds to the export's `account` section."""
        return {}

    def erase(self, user: User) -> None:
        """Erase personal data, inside the deletion's transaction. The user is already anonymous."""

    def after_deletion(self, user: User) -> None:
        """Do what needs transactions of its own, once the deletion has been committed."""

    def keeps_guest(self, guest: OuterRef) -> Q:
        """Return the condition under which an idle guest must not be deleted."""
        return Q()

    def prevents_becoming_bot(self, user: User) -> Q:
        """Return the condition under which this user has played rated, and so cannot become a bot."""
        return Q()

    def watchable_matches(self, users: Sequence[User]) -> dict[int, str]:
        """Map the ids of those users who are playing in public to the id of that match."""
        return {}


_by_app: dict[str, UserData] = {}


def register(cls: type[UserData]) -> type[UserData]:
    """Register the decorated class for the app that defines it."""
    app = apps.get_containing_app_config(cls.__module__)
    if app is None or app.label in _by_app:
        raise ValueError(f"{cls.__qualname__} must be the only UserData of an installed app.")
    _by_app[app.label] = cls()
    return cls


def registered() -> list[UserData]:
    """Return every app's entry from the lowest layer up, which is the reverse of `INSTALLED_APPS`."""
    return [_by_app[label] for label in reversed(apps.app_configs) if label in _by_app]
