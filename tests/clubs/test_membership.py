import pytest

from accounts.relations import relate
from clubs import editing, limits, roles
from clubs.signals import member_left


def test_the_link_admits_at_once_and_twice_is_once(post, inbox, club, astrid, carl):
    for _ in range(2):
        shown = post(carl, "join", key=f" {club.key.upper()} ")
    assert (shown["role"], shown["member_count"], shown["key"], shown["link"]) == ("member", 2, None, None)
    assert inbox(astrid) == ["carl joined “Fjord Folk” by its invitation link."]


def test_a_replaced_link_admits_nobody_and_makes_no_application(post, club, astrid, bjorn, carl):
    post(bjorn, "link", 403)
    new = post(astrid, "link")["key"]
    for key in (club.key, "ø"):
        assert "no longer works" in post(carl, "join", 403, key=key)["detail"]
    assert roles.role_of(club.id, carl.pk) is None
    assert post(carl, "join", key=new)["role"] == "member"


@pytest.mark.parametrize(
    ("action", "role", "told"),
    [
        ("approve", "member", "astrid let you into “Fjord Folk”. Welcome!"),
        ("decline", None, "Your request to join “Fjord Folk” was declined."),
        ("remove", "removed", "Your request to join “Fjord Folk” was declined."),
    ],
)
def test_an_application_is_answered_once(post, inbox, club, astrid, carl, action, role, told):
    assert post(carl, "join")["role"] == post(carl, "join")["role"] == "applicant"
    assert not roles.is_member(club.id, carl.pk)
    assert inbox(astrid) == ["carl asks to join “Fjord Folk”."]
    for _ in range(2):
        post(astrid, "members", name="@CARL", action=action.title())
    assert (roles.role_of(club.id, carl.pk), inbox(carl), inbox(astrid)) == (role, [told], [])


def test_a_late_answer_does_not_undo_what_has_happened(post, club, astrid, carl):
    post(carl, "join")
    post(carl, "leave")
    assert "not asking to join" in post(astrid, "members", 409, name="carl", action="approve")["detail"]
    post(carl, "join")
    post(carl, "join", key=club.key)
    assert "already a member" in post(astrid, "members", 409, name="carl", action="decline")["detail"]


def test_applications_share_one_notice_that_stays_true(post, inbox, astrid, carl, make_user):
    dagny = make_user("dagny")
    post(carl, "join")
    post(dagny, "join")
    assert inbox(astrid) == ["dagny asks to join “Fjord Folk”."]
    post(dagny, "leave")
    assert inbox(astrid) == ["carl asks to join “Fjord Folk”."]


def test_a_removed_member_stays_out_until_allowed_back(post, inbox, club, astrid, bjorn):
    post(astrid, "members", name="bjorn", action="remove")
    assert inbox(bjorn) == ["astrid removed you from “Fjord Folk”."]
    assert post(bjorn, "leave")["role"] == "removed"
    post(bjorn, "join", 403, key=club.key)
    post(bjorn, "join", 403)
    post(astrid, "members", name="bjorn", action="allow")
    assert post(bjorn, "join", key=club.key)["role"] == "member"


def test_only_organisers_decide_and_see_who_waits(api, post, club, astrid, bjorn, carl):
    post(carl, "join")
    post(bjorn, "members", 403, name="carl", action="approve")
    post(astrid, "members", 400, name="carl", action="dance")
    route = f"/api/v1/clubs/{club.id}/members/"
    assert [one["name"] for one in api().get(route).json()["results"]] == ["astrid", "bjorn"]
    assert api(bjorn).get(route, {"role": "applicant"}).status_code == 403
    assert [one["name"] for one in api(astrid).get(route, {"role": "Applicant"}).json()["results"]] == [
        "carl"
    ]


def test_the_last_organiser_must_name_another_before_going(post, inbox, astrid, bjorn):
    assert "only organiser" in post(astrid, "leave", 409)["detail"]
    post(astrid, "members", 409, name="astrid", action="demote")
    post(astrid, "members", name="bjorn", action="promote")
    post(astrid, "members", 409, name="astrid", action="remove")
    assert post(astrid, "leave")["organisers"] == ["bjorn"]
    assert inbox(bjorn) == ["astrid left “Fjord Folk”.", "astrid made you an organiser of “Fjord Folk”."]


def test_member_left_is_sent_after_the_commit_and_only_for_members(
    post, club, astrid, bjorn, carl, django_capture_on_commit_callbacks
):
    left = []

    def note(club_id, user_id, **_):
        left.append((club_id, user_id))

    member_left.connect(note)
    with django_capture_on_commit_callbacks(execute=True):
        post(carl, "join")
        for user in (carl, bjorn, bjorn):
            post(user, "leave")
        assert left == []
    member_left.disconnect(note)
    assert left == [(club.id, bjorn.pk)]


def test_an_organisers_block_keeps_out_and_a_mute_keeps_quiet(post, inbox, club, astrid, carl, make_user):
    dagny = make_user("dagny")
    relate(user=astrid, other=carl, kind="block")
    relate(user=astrid, other=dagny, kind="mute")
    post(carl, "join", 403)
    post(carl, "join", 403, key=club.key)
    assert post(dagny, "join")["role"] == "applicant"
    assert inbox(astrid) == []


def test_a_full_club_admits_nobody_by_either_way(post, club, astrid, carl, member, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MEMBERS", 2)
    post(carl, "join")
    member("bjorn")
    assert "full" in post(astrid, "members", 409, name="carl", action="approve")["detail"]
    post(carl, "join", 409, key=club.key)


def test_applications_and_clubs_for_each_person_are_limited(post, club, carl, make_user, monkeypatch):
    for _ in range(limits.APPLICATIONS.most):
        post(carl, "join")
        post(carl, "leave")
    post(carl, "join", 429)
    monkeypatch.setattr(limits, "MAX_APPLICANTS", 1)
    post(make_user("dagny"), "join")
    assert "already waiting" in post(make_user("eira"), "join", 409)["detail"]
    monkeypatch.setattr(limits, "MAX_CLUBS", 1)
    editing.create_club(user=carl, name="Other")
    assert "at most 1 clubs" in post(carl, "join", 429, key=club.key)["detail"]
