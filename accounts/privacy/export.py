"""The export of everything that the site stores about one user."""

from typing import Any

from django.utils import timezone

from accounts.models import User
from accounts.privacy.registry import registered


def export_user_data(user: User) -> dict[str, Any]:
    account: dict[str, Any] = {}
    sections: dict[str, Any] = {}
    for app in registered():
        account |= app.export_account_fields(user)
        sections |= app.export(user)
    return {"exported_at": timezone.now(), "account": account, **sections}
