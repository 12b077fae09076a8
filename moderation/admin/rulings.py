"""The way from any admin page to an act: it checks the right, asks why, and confirms what is grave."""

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
from moderation import acts
from moderation.models import EXPLAINED_KINDS, MATCH_KINDS, Act, Report
from moderation.refusals import CannotAct

Kind = Act.Kind
MOST_AT_ONCE = 20
LENGTHS = [(1, "for a day"), (7, "for a week"), (30, "for a month"), (365, "for a year")]
BAN_LENGTHS: list[tuple[int | str, str]] = [("", "until it is lifted"), *LENGTHS]


class Ruling(NamedTuple):
    title: str
    effect: str
    done: str
    grave: bool = False
    permission: str = ""
    """Gives the right to this act alone, beside `moderation.moderate`."""


RULINGS: dict[str, Ruling] = {
    Kind.WARN: Ruling(
        "Warn", "The player is shown the reason until they acknowledge it.", "{} has been warned."
    ),
    Kind.SILENCE: Ruling("Silence", "The player cannot write in any chat.", "{} has been silenced."),
    Kind.UNSILENCE: Ruling("Lift the silence", "The player can write again at once.", "{} can chat again."),
    Kind.BAN: Ruling(
        "Ban",
        "The player is shut out at once and resigns every running match. Those stay lost after an unban.",
        "{} has been banned.",
        grave=True,
    ),
    Kind.UNBAN: Ruling("Unban", "The player can log in again at once.", "{} can log in again."),
    Kind.ABORT: Ruling(
        "Abort",
        "The match ends at once with no result. This cannot be undone.",
        "{} has been aborted.",
        grave=True,
        permission="games.change_match",
    ),
    Kind.ANNUL: Ruling(
        "Annul",
        "What the match did to ratings and records is taken back. It can be reinstated.",
        "{} has been annulled.",
        grave=True,
        permission="games.change_match",
    ),
    Kind.REINSTATE: Ruling(
        "Reinstate",
        "The match counts again, as it did before it was annulled.",
        "{} has been reinstated.",
        grave=True,
        permission="games.change_match",
    ),
    Kind.FORGIVE: Ruling(
        "Forgive",
        "The lapse no longer counts, which shortens or lifts a time-out.",
        "The lapse of {} has been forgiven.",
        permission="ladder.change_lapse",
    ),
    Kind.TAKE_OUT: Ruling(
        "Take out of the queue",
        "The player stops waiting for a ranked match, and can join again.",
        "{} has been taken out of the queue.",
        permission="ladder.delete_ticket",
    ),
    Kind.DISMISS: Ruling("Dismiss", "The report is closed.", "The report about {} has been dismissed."),
}


@dataclass(frozen=True)
class Subject:
    user: User | None = None
    match: Match | None = None
    report: Report | None = None

    def name(self, kind: str) -> str:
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
        max_length=acts.MAX_NOTE,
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


class RulingForm(forms.Form):
    note = reason_field()
    days = _length_field(LENGTHS)
    ban_days = _length_field(BAN_LENGTHS)


def may(request: HttpRequest, kind: str) -> bool:
    own_permission = RULINGS[kind].permission
    return may_moderate(request) or bool(own_permission and request.user.has_perm(own_permission))


def may_moderate(request: HttpRequest) -> bool:
    return request.user.has_perm("moderation.moderate")


def rule(
    request: HttpRequest, kind: str, subjects: Sequence[Subject], *, back: str, ask: bool = False
) -> HttpResponse:
    """Carry a posted act out and go `back`, or first show the page that asks for what is missing."""
    if kind not in RULINGS:
        messages.error(request, "There is no such act.")
        return redirect(back)
    if not may(request, kind):
        raise PermissionDenied
    form = RulingForm(request.POST if "note" in request.POST else None)
    ready = form.is_valid() and ("confirmed" in request.POST or not (ask or RULINGS[kind].grave))
    given = getattr(form, "cleaned_data", {})
    terms = {
        "moderator": cast(User, request.user),
        "kind": kind,
        "note": given.get("note", ""),
        "days": given.get("ban_days" if kind == Kind.BAN else "days"),
    }

    def refusal_of(step: Callable[..., object], subject: Subject) -> str:
        try:
            step(**terms, **vars(subject))
        except (CannotAct, Refusal) as refusal:
            return str(refusal)
        return ""

    refusals = [refusal_of(acts.carry_out if ready else _check, subject) for subject in subjects]
    rows = [(subject.name(kind), refusal) for subject, refusal in zip(subjects, refusals, strict=True)]
    if not ready or all(refusals):
        return _question_page(request, kind, form, rows, back)
    for name, refusal in rows:
        if refusal:
            messages.error(request, f"{name}: {refusal}")
        else:
            messages.success(request, RULINGS[kind].done.format(name))
    return redirect(back)


def rule_on_rows(
    request: HttpRequest, kind: str, chosen: QuerySet[Any], subject_of: Callable[[Any], Subject]
) -> HttpResponse:
    """For an action of a list."""
    # "Select all" reaches beyond the rows that the list has counted.
    rows, back = list(chosen[: MOST_AT_ONCE + 1]), request.get_full_path()
    if len(rows) > MOST_AT_ONCE:
        messages.error(request, f"Select at most {MOST_AT_ONCE} rows at once.")
    elif not rows:
        messages.info(request, "What you selected is no longer in this list.")
    else:
        response = rule(request, kind, [subject_of(row) for row in rows], back=back)
        if isinstance(response, TemplateResponse) and response.context_data:
            # The answer names the rows that were shown, as "all" may be others by then.
            selection = [(ACTION_CHECKBOX_NAME, str(row.pk)) for row in rows]
            response.context_data["hidden"] = [("action", kind), *selection]
        return response
    return redirect(back)


def _check(**terms: Any) -> None:
    acts.check(acts.propose(**terms))


def _question_page(
    request: HttpRequest, kind: str, form: RulingForm, rows: list[tuple[str, str]], back: str
) -> HttpResponse:
    context = {
        **admin.site.each_context(request),
        "title": f"{RULINGS[kind].title}?",
        "ruling": RULINGS[kind],
        "form": form,
        "length": {Kind.SILENCE: form["days"], Kind.BAN: form["ban_days"]}.get(Kind(kind)),
        "player_reads": kind in EXPLAINED_KINDS,
        "rows": rows,
        "hidden": [("kind", kind)],
        "back": back,
    }
    return TemplateResponse(request, "moderation/admin/ruling.html", context)
