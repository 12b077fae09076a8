"""An administrator's edits of an account. Each is an act, with a reason and a line in the log."""

from typing import Any

from django import forms
from django.contrib.auth.forms import AdminPasswordChangeForm, UserChangeForm
from django.core.exceptions import ValidationError
from django.db import transaction

from accounts.auth.administrators import is_last_administrator
from accounts.mail.addresses import replace_address
from accounts.models import User
from accounts.signals import identity_changed
from moderation.acts import carry_out, check, propose
from moderation.admin.rulings import reason_field
from moderation.models import Act
from moderation.refusals import CannotAct

RIGHTS = ("is_staff", "is_superuser", "groups")


class UserForm(UserChangeForm[User]):
    # Not the model's field, so that only `replace_address` writes it.
    address = forms.EmailField(
        label="E-mail",
        max_length=254,
        required=False,
        show_hidden_initial=True,  # Or a form that was opened earlier would put an old address back.
        help_text="A new one counts as confirmed, and replaces all others. Empty removes them.",
    )
    note = reason_field(required=False, help_text="For the log. The player reads the reason for a new name.")
    drawn_for = forms.CharField(required=False, widget=forms.HiddenInput)
    """The name and rights that the account had when the form was opened."""
    refusal: ValidationError | None = None
    """Why saving these same values has just failed."""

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
            check(propose(**self.terms))
        except CannotAct as refusal:
            self.add_error("note", str(refusal))
        return super().clean()

    def save(self, commit: bool = True) -> Any:
        # The password is hashed first: on SQLite, a transaction makes every move on the site wait.
        user = super().save(commit=False)
        with transaction.atomic():
            carry_out(**self.terms, note=self.cleaned_data["note"], changed="password")
            user.save(update_fields=["password"])
        return user


def save_edits(*, administrator: User, user: User, form: UserForm) -> None:
    """`user` holds the form's values. Call this in a transaction; a refusal is a `ValidationError`."""
    changed, note = set(form.changed_data), form.cleaned_data["note"]
    if not (user.is_staff and user.is_superuser) and is_last_administrator(user):
        raise ValidationError("This is the last administrator. Make another one first.")
    parts = ["address"] * ("address" in changed) + ["rights"] * bool(changed.intersection(RIGHTS))
    try:
        if "username" in changed:
            carry_out(moderator=administrator, kind=Act.Kind.RENAME, user=user, note=note)
        if parts:
            carry_out(
                moderator=administrator, kind=Act.Kind.EDIT, user=user, note=note, changed=", ".join(parts)
            )
    except CannotAct as refusal:
        raise ValidationError(str(refusal)) from None
    # Saving every field would undo a ban or a silence that came since the row was read.
    user.save(update_fields=changed & {"username", "is_staff", "is_superuser"})
    if "address" in changed:
        replace_address(user=user, address=form.cleaned_data["address"])
    if "username" in changed:
        identity_changed.send(User, user_id=user.pk)
