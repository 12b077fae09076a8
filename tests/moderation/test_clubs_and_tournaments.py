"""Reports about clubs and tournaments, and resetting their names and descriptions."""

from functools import partial

import pytest
from django.utils import timezone

from accounts.privacy.deletion import delete_account
from accounts.privacy.export import export_user_data
from clubs.models import Club, Membership, Role
from games.realtime import broadcast
from moderation import event_evidence, evidence
from moderation.exceptions import CannotAct
from moderation.models import Act, KeptEvidence, Notice, Report
from moderation.reports import file_report, report_description
from tests.accounts.matches import begin
from tests.harness.threads import together
from tests.moderation.admin_requests import LOG, REPORTS, hidden_fields, logged, on_report, on_user
from tests.moderation.factories import make_club, make_tournament, perform_act

RUDE = {"name": "<b>Turnips</b>", "description": "No <i>fools</i>\nhere"}


@pytest.fixture(params=["club", "tournament"])
def about(request):
    return request.param


@pytest.fixture
def described(about, troll):
    return (make_club if about == "club" else make_tournament)(troll, **RUDE)


@pytest.fixture
def report(described, astrid):
    return report_description(reporter=astrid, described=described, reason="name")


def rewrite(described, **fields):
    type(described).objects.filter(pk=described.pk).update(**fields)
    described.refresh_from_db()


def case_of(client, report):
    return client.get(f"{REPORTS}{report.pk}/change/").text


def test_the_page_files_one_report_against_the_author(api, astrid, troll, about, described):
    client, path = api(astrid), f"/report/{about}/{described.id.upper()}/"
    page = client.get(path).text
    assert "&lt;b&gt;Turnips" in page
    for _ in range(2):
        answer = client.post(path, {**hidden_fields(page), "reason": "name"}, format="multipart")
        assert f'href="{described.get_absolute_url()}">Back to the {about}' in answer.text
    report = Report.objects.get()
    assert (report.accused, report.described, report.kept.name) == (troll, described, "")
    assert client.get(f"/report/{about}/nothing/").status_code == 404
    assert api().get(path).url.startswith("/accounts/login/")


def test_nobody_is_accused_of_a_text_that_the_reporter_has_not_seen(api, astrid, make_user, about, described):
    client, path = api(astrid), f"/report/{about}/{described.id}/"
    form = {**hidden_fields(client.get(path).text), "reason": "name", "details": "My words"}
    rewrite(described, name="Friendly", written_by=make_user("bjorn"))
    page = client.post(path, form, format="multipart").text
    assert ("has changed since" in page, "My words" in page, Report.objects.count()) == (True, True, 0)


def test_the_api_takes_a_club_or_a_tournament(api, astrid, troll, about, described):
    body = {about: f" {described.id} ", "reason": "Abuse", "name": None}
    answer = api(astrid).post("/api/v1/reports/", body)
    assert Report.objects.get(pk=answer.json()["id"]).described == described
    assert "wrote this yourself" in api(troll).post("/api/v1/reports/", body).json()["detail"]
    assert api(astrid).post("/api/v1/reports/", {**body, about: "x" * 10}).status_code == 404


@pytest.mark.parametrize(
    "keys", ["", "match", "club tournament", "name club", "club match", "name match tournament"]
)
def test_the_api_refuses_an_unclear_subject(api, astrid, troll, keys):
    ids = {"name": "troll", "match": begin(astrid, troll).id}
    ids |= {"club": make_club(troll).id, "tournament": make_tournament(troll).id}
    answer = api(astrid).post("/api/v1/reports/", {"reason": "other", **{k: ids[k] for k in keys.split()}})
    assert (answer.status_code, answer.json()["code"], Report.objects.count()) == (400, "invalid", 0)


def test_the_copy_outlasts_edits_and_deletion_but_not_its_time(moderator_client, astrid, described, report):
    rewrite(described, name="Second try")
    assert report_description(reporter=astrid, described=described, reason="name") == report
    rewrite(described, name="Harmless", description="")
    page = case_of(moderator_client, report)
    assert all(text in page for text in ("&lt;b&gt;Turnips", "&lt;i&gt;fools", "Second try", "Harmless"))
    described.delete()
    page = case_of(moderator_client, report)
    assert ("Turnips" in page, "has been deleted" in page, 'value="reset"' in page) == (True, True, False)
    assert "has been deleted" in on_report(moderator_client, "reset", report)
    KeptEvidence.objects.update(erase_at=timezone.now())
    evidence.erase_expired()
    assert "Turnips" not in case_of(moderator_client, report)


def test_a_reset_is_confirmed_logged_once_and_told_to_author_and_pages(
    moderator_client, api, troll, about, described, report, monkeypatch
):
    changed = []
    monkeypatch.setattr(broadcast, "page_changed", lambda page, part="": changed.append(page))
    moderator_client.post(f"{REPORTS}{report.pk}/change/", {"kind": "reset", "note": "Be civil."})
    assert logged() == []
    for _ in range(2):
        assert "have been reset." in on_report(moderator_client, "reset", report, note="Be civil.")
    described.refresh_from_db(), report.refresh_from_db()
    assert (described.name, described.description) == (f"{about.title()} {described.id}", "")
    assert "turnips" not in str(type(described).objects.values().get()).lower()
    assert (logged(), changed) == ([("warden", "reset", "troll")], [f"{about}.{described.id}"])
    assert report.closed_at
    notice = api(troll).get("/settings/").text
    assert f"removed the name and description of your {about}" in notice
    assert ("Be civil." in notice, "astrid" in notice) == (True, False)
    assert "reset already" in on_report(moderator_client, "reset", report, note="Again.")
    for path in (LOG, REPORTS):
        assert len(moderator_client.get(path, {"q": described.id}).context["cl"].result_list) == 1


def test_a_text_that_is_put_back_can_be_reset_again_at_once(moderator_client, described, report):
    on_report(moderator_client, "reset", report)
    rewrite(described, name="Worse")
    on_report(moderator_client, "reset", report)
    described.refresh_from_db()
    assert (described.name.endswith(described.id), len(logged())) == (True, 2)
    assert "Worse" in case_of(moderator_client, report)


@pytest.mark.django_db(transaction=True)
def test_two_moderators_at_once_reset_once(warden, administrator, report):
    def reset(moderator):
        try:
            return perform_act(
                moderator=moderator, kind="reset", report=Report.objects.get(), note="No."
            ).kind
        except CannotAct:
            return "refused"

    assert sorted(together(*(partial(reset, one) for one in (warden, administrator)))) == ["refused", "reset"]
    assert (Act.objects.count(), Notice.objects.count()) == (1, 1)


def test_the_other_organisers_are_told_even_if_the_author_has_gone(
    moderator_client, astrid, troll, make_user
):
    club = make_club(troll)
    for name, role in (("bjorn", Role.ORGANISER), ("carl", Role.MEMBER)):
        Membership.objects.create(club=club, user=make_user(name), role=role)
    report = report_description(reporter=astrid, described=club, reason="name")
    delete_account(user_id=troll.pk)
    on_report(moderator_client, "reset", report)
    assert Club.objects.get().name == f"Club {club.id}"
    assert [str(notice.user) for notice in Notice.objects.all()] == ["bjorn"]


def test_a_clubs_organisers_are_told_of_its_tournaments_reset(moderator_client, astrid, troll, make_user):
    club = make_club(make_user("bjorn"))
    Membership.objects.create(club=club, user=make_user("carl"), role=Role.MEMBER)
    report = report_description(reporter=astrid, described=make_tournament(troll, club=club), reason="name")
    on_report(moderator_client, "reset", report)
    assert sorted(str(notice.user) for notice in Notice.objects.all()) == ["bjorn", "troll"]


def test_a_moderator_does_not_rule_on_their_clubs_tournament(moderator_client, warden, astrid, troll):
    tournament = make_tournament(troll, club=make_club(warden))
    on_text = report_description(reporter=astrid, described=tournament, reason="name")
    on_player = file_report(reporter=astrid, accused=troll, reason="abuse", tournament_id=tournament.id)
    assert "that you organise" in on_report(moderator_client, "dismiss", on_text)
    assert "a part in this tournament" in on_report(moderator_client, "warn", on_player)
    assert logged() == []


def test_a_moderator_does_not_rule_on_their_own_club(moderator_client, warden, astrid, troll):
    club = make_club(troll)
    Membership.objects.create(club=club, user=warden, role=Role.ORGANISER)
    report = report_description(reporter=astrid, described=club, reason="name")
    assert "that you organise" in on_report(moderator_client, "dismiss", report)
    assert logged() == []


def test_a_moderator_rules_on_a_rival_only_after_the_tournament(moderator_client, warden, astrid, troll):
    tournament = make_tournament(troll)
    tournament.entries.create(user=warden)
    report = file_report(reporter=astrid, accused=troll, reason="abuse", tournament_id=tournament.id)
    assert "a part in this tournament" in on_report(moderator_client, "warn", report)
    rewrite(tournament, status="over")
    assert "has been warned" in on_report(moderator_client, "warn", report)


def test_a_reset_needs_a_report_about_the_text(moderator_client, astrid, troll):
    report = file_report(
        reporter=astrid, accused=troll, reason="abuse", tournament_id=make_tournament(troll).id
    )
    for page in (on_report(moderator_client, "reset", report), on_user(moderator_client, "reset", troll)):
        assert "needs a report about a club" in page
    assert logged() == []


def test_the_reporters_export_does_not_name_the_author(astrid, about, described, report):
    (exported,) = export_user_data(astrid)["reports"]
    assert (exported["about"], exported[about], exported["name"]) == (about, described.id, None)


def test_a_players_lines_in_a_tournament_are_kept(moderator_client, api, astrid, troll):
    tournament, elsewhere = make_tournament(troll), make_tournament(troll)
    tournament.chat.create(author=astrid, text="Good evening")
    tournament.chat.create(author=troll, text="You <turnip>")
    tournament.log.create(kind="removed", actor=troll, subject=astrid, text="Too stupid")
    elsewhere.chat.create(author=troll, text="Unrelated")
    path = f"/report/troll/?tournament={tournament.id}"
    assert "wrote in the tournament is attached" in api(astrid).get(path).text
    assert "Back to the tournament" in api(astrid).post(path, {"reason": "abuse"}, format="multipart").text
    tournament.log.create(kind="announced", actor=troll, text="All are fools")
    body = {"name": "troll", "tournament": tournament.id, "reason": "abuse"}
    report = Report.objects.get(pk=api(astrid).post("/api/v1/reports/", body).json()["id"])
    kept = [line["text"] for line in report.kept.tournament_lines]
    assert (kept, Report.objects.count()) == (["You <turnip>", "Too stupid", "All are fools"], 1)
    tournament.chat.filter(author=troll).delete(), tournament.log.update(text="")
    page = case_of(moderator_client, report)
    assert all(text in page for text in ("Good evening", "You &lt;turnip&gt;", "Too stupid", "All are fools"))
    assert "Unrelated" not in page


def test_a_flood_pushes_no_kept_line_out(astrid, troll, monkeypatch):
    monkeypatch.setattr(event_evidence, "MAX_LINES", 1)
    tournament = make_tournament(troll)
    for number in range(6):
        tournament.chat.create(author=troll, text=str(number))
        file_report(reporter=astrid, accused=troll, reason="abuse", tournament_id=tournament.id)
    assert [line["text"] for line in KeptEvidence.objects.get().tournament_lines] == ["0", "1", "2", "3"]


def test_a_tournament_is_not_attached_to_a_stranger(api, astrid, troll):
    tournament = make_tournament(astrid)
    page = api(astrid).get(f"/report/troll/?tournament={tournament.id}").text
    assert ("is not attached" in page, 'action="/report/troll/"' in page) == (True, True)
    body = {"name": "troll", "tournament": tournament.id, "reason": "abuse"}
    assert (
        api(astrid).post("/api/v1/reports/", body).json()["detail"] == "troll had no part in this tournament."
    )


def test_moderators_may_view_but_not_change_clubs_and_tournaments(warden):
    theirs = {name for name in warden.get_all_permissions() if name.startswith(("clubs.", "tournaments."))}
    assert theirs == {"clubs.view_club", "tournaments.view_tournament"}
