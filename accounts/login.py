"""The authentication backend.

Every session stores the dotted path of this class, so moving or renaming it logs everybody out.
"""

from typing import Any

from allauth.account.auth_backends import AuthenticationBackend

from accounts.names import find_user


class NameBackend(AuthenticationBackend):  # type: ignore[misc]
    def _authenticate_by_username(self, username: str, password: str) -> Any:
        # allauth's own lookup scans every row, and on SQLite it ignores case only for ASCII letters.
        return self._check_password(find_user(username), password)
