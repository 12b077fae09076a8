"""An administrator's edits of an account. Each is an act, with a reason and a line in the log."""

from functools import partial
from typing import Any

from django import forms
from django.contrib.auth.forms import AdminPasswordChangeForm, UserChangeForm
from django.core.exceptions import ValidationError
from django.db import transaction

from accounts.auth.administrators import is_last_administrator
from accounts.mail.addresses import replace_address
from accounts.models import User
from accounts.signals import identity_changed
from moderation.actions import build_act, check, perform
from moderation.admin.action_views import reason_field
from moderation.exceptions import CannotAct
from moderation.models import Act

RIGHTS = ("is_staff", "is_superuser", "groups")


class UserForm(UserChangeForm[User]):
    # Not the model's field, so that only `replace_address` writes it.
    address = forms.EmailField(
        label="E-mail",
        max_length=254,
        required=False,
        show_hidden_initial=True,  # Otherwise a stale form would restore an old address.
        help_text="A new one counts as confirmed, and replaces all others. Empty removes them.",
    )
    note = reason_field(required=False, help_text="For the log. The player reads the reason for a new name.")
    drawn_for = forms.CharField(required=False, widget=forms.HiddenInput)
    """The name and rights that the account had when the form was opened."""
    refusal: ValidationError | None = None
    """The error from a failed attempt to save these values, to show when the form is drawn again."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["address"] = self.instance.email
        self.initial["drawn_for"] = _name_and_rights(self.instance)

    def clean(self) -> dict[str, Any] | None:
        if self.refusal:
            raise ValidationError(self.refusal.messages)
        outdated = self.cleaned_data.get("drawn_for") not in (None, "", self.initial["drawn_for"])
        if outdated and {"username", *RIGHTS}.intersection(self.changed_data):
            raise ValidationError(
                "The name or the rights have changed since you opened this form, and saving it would "
                "undo that. Open the user again."
            )
        return super().clean()


def _name_and_rights(user: User) -> str:
    groups = sorted(user.groups.values_list("pk", flat=True)) if user.pk else []
    return f"{user.username} {user.is_staff} {user.is_superuser} {groups}"


class PasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    note = reason_field()

    def __init__(self, *args: Any, administrator: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.terms: dict[str, Any] = {"moderator": administrator, "kind": Act.Kind.EDIT, "user": self.user}

    def clean(self) -> dict[str, Any] | None:
        try:
            check(build_act(**self.terms))
        except CannotAct as refusal:
            self.add_error("note", str(refusal))
        return super().clean()

    def save(self, commit: bool = True) -> Any:
        # Hash the password before the transaction: on SQLite, it blocks every move on the site.
        user = super().save(commit=False)
        with transaction.atomic():
            perform(build_act(**self.terms, note=self.cleaned_data["note"], changed="password"))
            user.save(update_fields=["password"])
        return user


def save_edits(*, administrator: User, user: User, form: UserForm) -> None:
    """Save the form's changes, which `user` already holds.

    Call this in a transaction. It raises `ValidationError` if an edit is refused.
    """
    changed, note = set(form.changed_data), form.cleaned_data["note"]
    if not (user.is_staff and user.is_superuser) and is_last_administrator(user):
        raise ValidationError("This is the last administrator. Make another one first.")
    parts = ["address"] * ("address" in changed) + ["rights"] * bool(changed.intersection(RIGHTS))
    build = partial(build_act, moderator=administrator, user=user, note=note)
    try:
        if "username" in changed:
            perform(build(kind=Act.Kind.RENAME))
        if parts:
            perform(build(kind=Act.Kind.EDIT, changed=", ".join(parts)))
    except CannotAct as refusal:
        raise ValidationError(str(refusal)) from None
    # Saving every field would undo a ban or a silence that came since the row was read.
    user.save(update_fields=changed & {"username", "is_staff", "is_superuser"})
    if "address" in changed:
        replace_address(user=user, address=form.cleaned_data["address"])
    if "username" in changed:
        identity_changed.send(User, user_id=user.pk)
