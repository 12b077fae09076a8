"""Every act takes one path, whichever page it starts from."""

from datetime import timedelta
from functools import partial

import pytest
from django.contrib.auth.models import Permission
from django.utils import timezone

from accounts.auth.tokens import make_token
from accounts.models import User
from games.matches import actions, store
from ladder.matchmaking import queue
from ladder.models import Lapse, Ticket
from moderation.exceptions import CannotAct
from moderation.models import Act, Notice, Report
from moderation.reports import file_report
from moderation.tasks import lift_ended_bans
from tests.accounts.matches import begin, lose, play_until
from tests.accounts.sessions import log_in, who
from tests.harness.threads import together
from tests.moderation.admin_requests import (
    ANSWERS,
    LOG,
    MATCHES,
    REPORTS,
    USERS,
    hidden_fields,
    logged,
    on_match,
    on_report,
    on_rows,
    on_user,
)
from tests.moderation.factories import perform_act

GRAVE = ("ban", "abort", "annul", "reinstate")
WAYS = [
    *(("report", kind) for kind in ("warn", "silence", "ban", "abort", "annul", "reinstate", "dismiss")),
    *(("user", kind) for kind in ("warn", "silence", "unsilence", "ban", "unban")),
    *((page, kind) for page in ("match", "matches") for kind in ("abort", "annul", "reinstate")),
    *(("users", "ban"), ("users", "unban"), ("lapses", "forgive"), ("queue", "take_out")),
]


@pytest.fixture
def first_click(astrid, troll):
    """Sets the scene for an act, and gives the path and the fields that its page first sends."""

    def prepare(page, kind):
        match = begin(astrid, troll) if kind == "abort" else lose(astrid, troll, rated=True)
        if kind == "reinstate":
            actions.annul(match_id=match.id)
        if kind == "unban":
            User.objects.filter(pk=troll.pk).update(is_active=False)
        if kind == "unsilence":
            User.objects.filter(pk=troll.pk).update(silenced_until=timezone.now() + timedelta(days=1))
        if page == "report":
            report = file_report(reporter=astrid, accused=troll, reason="abuse", match_id=match.id)
            return f"{REPORTS}{report.pk}/change/", {"kind": kind}
        if page in ("user", "match"):
            return (f"{USERS}{troll.pk}" if page == "user" else f"{MATCHES}{match.id}") + "/moderate/", {
                "kind": kind
            }
        path, row = {
            "users": lambda: (USERS, troll),
            "matches": lambda: (MATCHES, match),
            "lapses": lambda: ("/admin/ladder/lapse/", Lapse.objects.create(user=troll, match_id=match.id)),
            "queue": lambda: ("/admin/ladder/ticket/", queue.join(user=troll, ladder="catan")),
        }[page]()
        return path, {"action": kind, "_selected_action": row.pk}

    return prepare


@pytest.mark.parametrize(("page", "kind"), WAYS)
def test_an_act_needs_a_reason_and_is_logged_once_from_any_page(moderator_client, first_click, page, kind):
    path, click = first_click(page, kind)
    answer = hidden_fields(moderator_client.post(path, click).text)
    assert "Every act needs a reason." in moderator_client.post(path, {**answer, "note": " \r\n"}).text
    assert logged() == []
    for _ in range(2):
        assert moderator_client.post(path, {**answer, "note": "Because."}, follow=True).status_code == 200
    assert list(Act.objects.values_list("moderator__username", "kind", "note")) == [
        ("warden", kind, "Because.")
    ]
    assert not Report.objects.filter(closed_at=None).exists()
    assert (
        "Because."
        in moderator_client.get(LOG).text + moderator_client.get(f"{LOG}{Act.objects.get().pk}/change/").text
    )


@pytest.mark.parametrize(("page", "kind"), [way for way in WAYS if way[1] in GRAVE])
def test_what_is_grave_waits_for_a_confirmation(moderator_client, first_click, page, kind):
    path, click = first_click(page, kind)
    assert "Because.</textarea>" in moderator_client.post(path, {**click, "note": "Because."}).text
    assert logged() == []


@pytest.mark.parametrize(("page", "kind"), WAYS)
def test_staff_who_may_only_look_cannot_act(api, client, make_user, first_click, page, kind):
    looker = make_user("looker", is_staff=True)
    looker.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    client.force_login(looker)
    path, click = first_click(page, kind)
    client.post(path, {**click, **ANSWERS})
    assert logged() == []


@pytest.mark.parametrize(
    ("permission", "page", "kind"),
    [
        ("change_match", "matches", "abort"),
        ("change_lapse", "lapses", "forgive"),
        ("delete_ticket", "queue", "take_out"),
    ],
)
def test_a_single_permission_still_gives_its_act(client, make_user, first_click, permission, page, kind):
    clerk = make_user("clerk", is_staff=True)
    clerk.user_permissions.set(Permission.objects.filter(codename__in=[permission, "view_ticket"]))
    client.force_login(clerk)
    path, click = first_click(page, kind)
    client.post(path, {**click, **ANSWERS})
    assert [entry[:2] for entry in logged()] == [("clerk", kind)]


def test_a_silence_closes_the_chat_until_it_is_lifted(moderator_client, api, troll, astrid):
    match = begin(troll, astrid)

    def say():
        return api(troll).post(f"/api/v1/matches/{match.id}/chat/", {"text": "hi"}).status_code

    on_user(moderator_client, "silence", troll, days=7)
    assert (say(), Act.objects.get().length) == (403, timedelta(days=7))
    on_user(moderator_client, "unsilence", troll)
    assert say() == 201


def test_a_second_silence_lengthens_the_first_but_never_shortens_it(moderator_client, troll):
    def days_left():
        return (User.objects.get(pk=troll.pk).silenced_until - timezone.now()).days + 1

    on_user(moderator_client, "silence", troll, days=7), on_user(moderator_client, "silence", troll, days=365)
    page = on_user(moderator_client, "silence", troll, days=1, note="Again.")
    assert (days_left(), "already silenced until" in page, "Again.</textarea>" in page) == (365, True, True)


def test_a_ban_ends_sessions_tokens_and_games_until_it_is_lifted(
    moderator_client, api, client, troll, astrid
):
    match = play_until(begin(troll, astrid), troll)
    session, token = api(troll), make_token(user=troll)
    on_user(moderator_client, "ban", troll)
    assert who(session) is None
    assert api().get("/api/v1/me/", HTTP_AUTHORIZATION=f"Bearer {token}").status_code == 403
    assert store.load(match.id).seat_of(troll.pk).place == 2
    assert "already banned" in on_user(moderator_client, "ban", troll, ban_days=1)
    on_user(moderator_client, "unban", troll)
    log_in(client, "troll")
    assert who(client) == "troll"
    assert logged() == [("warden", "ban", "troll"), ("warden", "unban", "troll")]


def test_a_ban_runs_out_unless_it_was_lengthened(moderator_client, make_user, monkeypatch):
    brief, long, endless = map(make_user, ("brief", "long", "endless"))
    for user in (brief, long, endless):
        on_user(moderator_client, "ban", user, ban_days=1)
    on_user(moderator_client, "ban", long, ban_days=7), on_user(moderator_client, "ban", endless)
    assert "already banned" in on_user(moderator_client, "ban", long, ban_days=1)
    start = timezone.now()
    for hours, banned in ((23, {brief, long, endless}), (25, {long, endless}), (9000, {endless})):
        monkeypatch.setattr(timezone, "now", lambda hours=hours: start + timedelta(hours=hours))
        lift_ended_bans()
        assert set(User.objects.filter(is_active=False)) == banned


def test_an_annulment_can_be_taken_back_and_made_again(moderator_client, troll, astrid):
    match = lose(astrid, troll, rated=True)
    for kind, rating in (("annul", 1500), ("reinstate", 1520), ("annul", 1500)):
        assert (
            f'value="{kind}"'
            in moderator_client.get(f"{MATCHES}{match.id}/change/").text.split('class="case"')[1][:500]
        )
        on_match(moderator_client, kind, match)
        assert troll.ratings.get().value == rating
    assert "already been annulled" in on_match(moderator_client, "annul", match, note="Once more.")
    assert moderator_client.get(LOG, {"q": match.id.upper()}).context["cl"].result_count == 3


def test_each_selected_row_is_ruled_on_by_itself(moderator_client, troll, astrid):
    running, over = begin(astrid, troll), lose(astrid, troll)
    page = on_rows(moderator_client, MATCHES, "abort", running, over)
    assert ("has been aborted" in page, "has already ended" in page) == (True, True)
    assert [store.load(match.id).ending for match in (running, over)] == ["operator", "resigned"]
    assert Act.objects.get().match_id == running.id


def test_forgiving_and_taking_out_do_what_they_say(moderator_client, first_click):
    for way in (("lapses", "forgive"), ("queue", "take_out")):
        path, click = first_click(*way)
        moderator_client.post(path, {**click, **ANSWERS})
    assert (Lapse.objects.filter(forgiven=True).count(), Ticket.objects.count()) == (1, 0)


def test_what_a_moderator_may_not_do(moderator_client, administrator, troll, astrid):
    report = file_report(reporter=astrid, accused=troll, reason="abuse")
    assert "no match to annul" in on_report(moderator_client, "annul", report)
    assert "Only an administrator" in on_user(moderator_client, "ban", administrator)
    assert "no waiting report" in on_user(moderator_client, "dismiss", troll)
    assert "not silenced" in on_user(moderator_client, "unsilence", troll)
    assert "needs a player" in on_match(moderator_client, "ban", begin(astrid, troll))
    assert all("no such act" in on_user(moderator_client, kind, troll) for kind in ("flog", "rename", ""))
    assert "valid choice" in on_user(moderator_client, "silence", troll, days=-1)
    assert "at most 1000 characters" in on_user(moderator_client, "warn", troll, note="x" * 1001)
    assert logged() == []


@pytest.mark.django_db(transaction=True)
def test_a_double_click_acts_once_though_its_requests_overlap(warden, troll, astrid):
    match = lose(astrid, troll, rated=True)
    for subject in ({"kind": "warn", "user": troll}, {"kind": "annul", "match": match}):
        click = partial(perform_act, moderator=warden, note="Because.", **subject)
        together(*[click] * 4)
    assert [act.kind for act in Act.objects.order_by("id")] == ["warn", "annul"]
    assert Notice.objects.filter(user=troll).count() == 2


def test_of_two_administrators_who_ban_each_other_one_stays(administrator, make_user):
    other = make_user("other", is_staff=True, is_superuser=True)
    perform_act(moderator=administrator, kind="ban", user=other, note="First.")
    with pytest.raises(CannotAct, match="last administrator"):
        perform_act(moderator=other, kind="ban", user=administrator, note="Already on its way.")
