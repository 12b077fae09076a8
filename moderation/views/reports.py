"""The pages on which a player reports another, a club or a tournament."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext, gettext_lazy

from accounts.forms import posted
from accounts.limits import RateLimited
from accounts.models import Relation, User
from accounts.names import find_user
from accounts.relations import relate
from games.matches import store
from games.refusals import NotFound, Stale, too_fast
from games.rules import Refusal
from moderation import descriptions, event_evidence, evidence
from moderation.models import Reason
from moderation.reports import MAX_DETAILS, file_report, report_description
from tournaments import store as tournament_store


class ReportForm(forms.Form):
    reason = forms.ChoiceField(choices=Reason.choices, widget=forms.RadioSelect)
    details = forms.CharField(
        label=gettext_lazy("What happened? (optional)"),
        max_length=MAX_DETAILS,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )


class PlayerReportForm(ReportForm):
    block = forms.BooleanField(required=False)


class DescriptionReportForm(ReportForm):
    reason = forms.ChoiceField(
        choices=[(reason.value, reason.label) for reason in (Reason.NAME, Reason.ABUSE, Reason.OTHER)],
        widget=forms.RadioSelect,
    )


@login_required
def report_page(request: HttpRequest, name: str) -> HttpResponse:
    accused, reporter = find_user(name), cast(User, request.user)
    if accused is None:
        raise Http404
    match_id = request.GET.get("match", "")
    tournament_id = "" if match_id else request.GET.get("tournament", "")
    where = {"match_id": match_id, "tournament_id": tournament_id}
    form = PlayerReportForm(posted(request))
    if form.is_valid():
        block = form.cleaned_data.pop("block")
        with _refusals_on(form):
            report = file_report(reporter=reporter, accused=accused, **where, **form.cleaned_data)
            if block:
                relate(user=reporter, other=accused, kind=Relation.Kind.BLOCK)
            return render(request, "moderation/reported.html", {"report": report})
    context = {"form": form, "accused": accused, **where, "attached": _can_attach(accused, **where)}
    return render(request, "moderation/report.html", context)


@login_required
def report_description_page(request: HttpRequest, about: str, pk: str) -> HttpResponse:
    try:
        described = descriptions.load(about, pk)
    except NotFound:
        raise Http404 from None
    form, fingerprint = DescriptionReportForm(posted(request)), descriptions.fingerprint(described)
    if form.is_valid():
        with _refusals_on(form):
            # A new text may have another author, who must not be accused of the old one.
            if request.POST.get("seen", fingerprint) != fingerprint:
                raise Stale("The text has changed since you opened this page. Please read it again.")
            report = report_description(
                reporter=cast(User, request.user), described=described, **form.cleaned_data
            )
            return render(request, "moderation/reported.html", {"report": report})
    context = {"form": form, "about": about, "described": described, "fingerprint": fingerprint}
    return render(request, "moderation/report_description.html", context)


@contextmanager
def _refusals_on(form: forms.Form) -> Iterator[None]:
    try:
        yield
    except RateLimited as limit:
        form.add_error(None, too_fast(limit.wait).sentence(gettext))
    except Refusal as refusal:
        form.add_error(None, refusal.sentence(gettext))
    except forms.ValidationError as error:
        form.add_error(None, error)


def _can_attach(accused: User, match_id: str, tournament_id: str) -> bool:
    try:
        if tournament_id:
            return event_evidence.took_part(accused, tournament_store.load(tournament_id))
        return evidence.took_part(accused, store.load(match_id))
    except NotFound:
        return False
