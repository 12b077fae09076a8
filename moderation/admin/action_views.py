"""The admin views behind every act. They check the permission, ask for a reason, and confirm grave acts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from accounts.models import User
from games.models import Match
from games.rules import Refusal
from moderation import actions
from moderation.exceptions import CannotAct
from moderation.models import EXPLAINED_KINDS, MATCH_KINDS, Act, Report

Kind = Act.Kind
MAX_AT_ONCE = 20
LENGTHS = [(1, "for a day"), (7, "for a week"), (30, "for a month"), (365, "for a year")]
BAN_LENGTHS: list[tuple[int | str, str]] = [("", "until it is lifted"), *LENGTHS]


class ActionSpec(NamedTuple):
    title: str
    effect: str
    done: str
    grave: bool = False
    permission: str = ""
    """A permission that allows just this act. `moderation.moderate` allows all of them."""


ACTIONS: dict[str, ActionSpec] = {
    Kind.WARN: ActionSpec(
        "Warn", "The player is shown the reason until they acknowledge it.", "{} has been warned."
    ),
    Kind.SILENCE: ActionSpec("Silence", "The player cannot write in any chat.", "{} has been silenced."),
    Kind.UNSILENCE: ActionSpec(
        "Lift the silence", "The player can write again at once.", "{} can chat again."
    ),
    Kind.BAN: ActionSpec(
        "Ban",
        "The player is shut out at once and resigns every running match. Those stay lost after an unban.",
        "{} has been banned.",
        grave=True,
    ),
    Kind.UNBAN: ActionSpec("Unban", "The player can log in again at once.", "{} can log in again."),
    Kind.ABORT: ActionSpec(
        "Abort",
        "The match ends at once with no result. This cannot be undone.",
        "{} has been aborted.",
        grave=True,
        permission="games.change_match",
    ),
    Kind.ANNUL: ActionSpec(
        "Annul",
        "What the match did to ratings and records is taken back. It can be reinstated.",
        "{} has been annulled.",
        grave=True,
        permission="games.change_match",
    ),
    Kind.REINSTATE: ActionSpec(
        "Reinstate",
        "The match counts again, as it did before it was annulled.",
        "{} has been reinstated.",
        grave=True,
        permission="games.change_match",
    ),
    Kind.FORGIVE: ActionSpec(
        "Forgive",
        "The lapse no longer counts, which shortens or lifts a time-out.",
        "The lapse of {} has been forgiven.",
        permission="ladder.change_lapse",
    ),
    Kind.TAKE_OUT: ActionSpec(
        "Take out of the queue",
        "The player stops waiting for a ranked match, and can join again.",
        "{} has been taken out of the queue.",
        permission="ladder.delete_ticket",
    ),
    Kind.RESET: ActionSpec(
        "Reset the name and description",
        "The name becomes a neutral one, and the description is removed. The author and the organisers are "
        "told, and can write new ones.",
        "The name and description of {} have been reset.",
        grave=True,
    ),
    Kind.DISMISS: ActionSpec("Dismiss", "The report is closed.", "The report about {} has been dismissed."),
}


@dataclass(frozen=True)
class Subject:
    user: User | None = None
    match: Match | None = None
    report: Report | None = None

    def name(self, kind: str) -> str:
        if kind == Kind.RESET and self.report and (described := self.report.described):
            return f"{self.report.about} {described.id} (“{described.name}”)"
        if self.match and (kind in MATCH_KINDS or not self.user):
            return f"Match {self.match.id} ({', '.join(map(str, self.match.seat_list))})"
        return str(self.user)


class ReasonField(forms.CharField):
    def to_python(self, value: Any) -> str:
        # A browser counts a line break as one character, and sends two.
        return (super().to_python(value) or "").replace("\r\n", "\n")


def reason_field(*, required: bool = True, help_text: str = "") -> forms.CharField:
    return ReasonField(
        label="Reason",
        max_length=actions.MAX_NOTE,
        required=required,
        help_text=help_text,
        widget=forms.Textarea({"rows": 3}),
        error_messages={"required": "Every act needs a reason."},
    )


def _length_field(choices: Sequence[tuple[int | str, str]]) -> forms.TypedChoiceField:
    widget = forms.Select({"aria-label": "How long"})
    return forms.TypedChoiceField(
        choices=choices, coerce=int, empty_value=None, required=False, widget=widget
    )


class ActionForm(forms.Form):
    note = reason_field()
    days = _length_field(LENGTHS)
    ban_days = _length_field(BAN_LENGTHS)


def may_perform(request: HttpRequest, kind: str) -> bool:
    own_permission = ACTIONS[kind].permission
    return may_moderate(request) or bool(own_permission and request.user.has_perm(own_permission))


def may_moderate(request: HttpRequest) -> bool:
    return request.user.has_perm("moderation.moderate")


def action_view(
    request: HttpRequest, kind: str, subjects: Sequence[Subject], *, back: str, ask: bool = False
) -> HttpResponse:
    """Perform the posted act and redirect to `back`, or first ask for the missing reason or confirmation."""
    if kind not in ACTIONS:
        messages.error(request, "There is no such act.")
        return redirect(back)
    if not may_perform(request, kind):
        raise PermissionDenied
    form = ActionForm(request.POST if "note" in request.POST else None)
    ready = form.is_valid() and ("confirmed" in request.POST or not (ask or ACTIONS[kind].grave))
    given = getattr(form, "cleaned_data", {})
    terms: dict[str, Any] = {
        "moderator": cast(User, request.user),
        "kind": kind,
        "note": given.get("note", ""),
        "days": given.get("ban_days" if kind == Kind.BAN else "days"),
    }

    def refusal_of(subject: Subject) -> str:
        step = actions.perform if ready else actions.check
        try:
            step(actions.build_act(**terms, **vars(subject)))
        except (CannotAct, Refusal) as refusal:
            return str(refusal)
        return ""

    refusals = [refusal_of(subject) for subject in subjects]
    rows = [(subject.name(kind), refusal) for subject, refusal in zip(subjects, refusals, strict=True)]
    if not ready or all(refusals):
        return _confirmation_page(request, kind, form, rows, back)
    for name, refusal in rows:
        if refusal:
            messages.error(request, f"{name}: {refusal}")
        else:
            messages.success(request, ACTIONS[kind].done.format(name))
    return redirect(back)


def bulk_action_view(
    request: HttpRequest, kind: str, chosen: QuerySet[Any], subject_of: Callable[[Any], Subject]
) -> HttpResponse:
    """Run `action_view` on the rows selected in an admin list."""
    # "Select all" can select more rows than the list has counted.
    rows, back = list(chosen[: MAX_AT_ONCE + 1]), request.get_full_path()
    if len(rows) > MAX_AT_ONCE:
        messages.error(request, f"Select at most {MAX_AT_ONCE} rows at once.")
    elif not rows:
        messages.info(request, "What you selected is no longer in this list.")
    else:
        response = action_view(request, kind, [subject_of(row) for row in rows], back=back)
        if isinstance(response, TemplateResponse) and response.context_data:
            # The confirmation posts the rows that were shown, because "all" may mean other rows by then.
            selection = [(ACTION_CHECKBOX_NAME, str(row.pk)) for row in rows]
            response.context_data["hidden"] = [("action", kind), *selection]
        return response
    return redirect(back)


def _confirmation_page(
    request: HttpRequest, kind: str, form: ActionForm, rows: list[tuple[str, str]], back: str
) -> HttpResponse:
    context = {
        **admin.site.each_context(request),
        "title": f"{ACTIONS[kind].title}?",
        "spec": ACTIONS[kind],
        "form": form,
        "length": {Kind.SILENCE: form["days"], Kind.BAN: form["ban_days"]}.get(Kind(kind)),
        "player_reads": kind in EXPLAINED_KINDS,
        "rows": rows,
        "hidden": [("kind", kind)],
        "back": back,
    }
    return TemplateResponse(request, "moderation/admin/confirm_action.html", context)
