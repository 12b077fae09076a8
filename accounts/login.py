"""Checking a name and password."""

from typing import Any

from allauth.account.auth_backends import AuthenticationBackend

from accounts.names import find_user


class NameBackend(AuthenticationBackend):  # type: ignore[misc]
    def _authenticate_by_username(self, username: str, password: str) -> Any:
        # allauth's own search reads every row, and SQLite's knows letter case in ASCII only.
        return self._check_password(find_user(username), password)
