"""The page on which a player reports another."""

from typing import cast

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext, gettext_lazy

from accounts.limits import RateLimited
from accounts.models import Relation, User
from accounts.names import find_user
from accounts.relations import relate
from games.matches import store
from games.refusals import NotFound, too_fast
from games.rules import Refusal
from moderation.evidence import took_part
from moderation.models import Reason
from moderation.reports import MAX_DETAILS, file_report


class ReportForm(forms.Form):
    reason = forms.ChoiceField(choices=Reason.choices, widget=forms.RadioSelect)
    details = forms.CharField(
        label=gettext_lazy("What happened? (optional)"),
        max_length=MAX_DETAILS,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )
    block = forms.BooleanField(required=False)


@login_required
def report_page(request: HttpRequest, name: str) -> HttpResponse:
    accused, reporter = find_user(name), cast(User, request.user)
    if accused is None:
        raise Http404
    match_id = request.GET.get("match", "")
    form = ReportForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        block = form.cleaned_data.pop("block")
        try:
            report = file_report(reporter=reporter, accused=accused, match_id=match_id, **form.cleaned_data)
            if block:
                relate(user=reporter, other=accused, kind=Relation.Kind.BLOCK)
        except RateLimited as limit:
            form.add_error(None, too_fast(limit.wait).sentence(gettext))
        except Refusal as refusal:
            form.add_error(None, refusal.sentence(gettext))
        except forms.ValidationError as error:
            form.add_error(None, error)
        else:
            return render(request, "moderation/reported.html", {"match": report.match})
    context = {
        "form": form,
        "accused": accused,
        "match_id": match_id,
        "attached": _can_attach(accused, match_id),
    }
    return render(request, "moderation/report.html", context)


def _can_attach(accused: User, match_id: str) -> bool:
    try:
        return took_part(accused, store.load(match_id))
    except NotFound:
        return False
