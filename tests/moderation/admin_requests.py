"""What a moderator's browser sends. Each gives the text of the page that follows."""

import re

from moderation.models import Act

USERS = "/admin/accounts/user/"
MATCHES = "/admin/games/match/"
REPORTS = "/admin/moderation/report/"
LOG = "/admin/moderation/act/"
ANSWERS = {"note": "For good reason.", "confirmed": "yes"}


def on_user(client, kind, user, **fields):
    return client.post(f"{USERS}{user.pk}/moderate/", {"kind": kind, **ANSWERS, **fields}, follow=True).text


def on_report(client, kind, report, **fields):
    return client.post(f"{REPORTS}{report.pk}/change/", {"kind": kind, **ANSWERS, **fields}, follow=True).text


def on_match(client, kind, match, **fields):
    return client.post(
        f"{MATCHES}{match.id}/moderate/", {"kind": kind, **ANSWERS, **fields}, follow=True
    ).text


def on_rows(client, path, action, *rows, **fields):
    chosen = {"action": action, "_selected_action": [row.pk for row in rows]}
    return client.post(path, {**chosen, **ANSWERS, **fields}, follow=True).text


def hidden_fields(page):
    fields = {}
    for name, value in re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)"', page):
        fields.setdefault(name, []).append(value)
    return fields


def logged():
    return [(str(act.moderator), act.kind, act.user and str(act.user)) for act in Act.objects.order_by("id")]
