from datetime import timedelta

import pytest
from django.utils import timezone

from clubs import limits
from clubs.models import Club
from moderation import descriptions

CLUBS = "/api/v1/clubs/"


def test_texts_are_cleaned_as_people_paste_them(api, carl):
    typed = {"name": "\ufeff  Die   Raben\u202e ", "description": "One\r\n\r\n\r\n\r\nTwo \r\n"}
    club = api(carl).post(CLUBS, typed).json()
    assert (club["name"], club["description"], club["role"]) == ("Die Raben", "One\n\nTwo", "organiser")


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        ({"name": " \u200b "}, "A club needs a name."),
        ({"name": "x", "Description": "x"}, "no setting “Description”"),
        ({"name": "x" * 61}, "at most 60"),
        ({"name": "x", "description": "x" * 2001}, "at most 2000"),
        ({"name": "a\0b"}, "not text"),
        ({}, "name:"),
    ],
)
def test_bad_texts_are_refused_with_the_cause(api, carl, texts, cause):
    response = api(carl).post(CLUBS, texts)
    assert response.status_code == 400 and cause in response.json()["detail"]
    assert not Club.objects.exists()


def test_a_guest_cannot_create_a_club(api, make_user):
    assert api(make_user("Guest-1", is_guest=True)).post(CLUBS, {"name": "x"}).status_code == 403


def test_a_second_click_creates_no_second_club(api, astrid, club, carl):
    assert api(astrid).post(CLUBS, {"name": "FJORD folk"}).status_code == 409
    assert api(carl).post(CLUBS, {"name": "Fjord Folk"}).status_code == 201


def test_new_clubs_are_limited_but_mistakes_are_not_counted(api, carl):
    client, most = api(carl), limits.NEW_CLUBS.most
    client.post(CLUBS, {"name": ""})
    statuses = [client.post(CLUBS, {"name": f"Club {n}"}).status_code for n in range(most + 1)]
    assert statuses == [201] * most + [429]


def test_only_a_real_change_makes_an_organiser_the_author(api, post, club, astrid, bjorn):
    route = f"{CLUBS}{club.id}/"
    assert api(bjorn).patch(route, {"name": "Mine"}).status_code == 403
    post(astrid, "members", name="bjorn", action="promote")
    api(bjorn).patch(route, {"name": " Fjord  Folk "})
    assert Club.objects.get().written_by == astrid
    assert api(bjorn).patch(route, {"description": ""}).json()["name"] == "Fjord Folk"
    assert Club.objects.values_list("written_by", "description").get() == (bjorn.pk, "")


def test_a_silenced_player_writes_nothing_but_still_organises(api, post, club, astrid, carl):
    astrid.silenced_until = timezone.now() + timedelta(days=1)
    astrid.save()
    assert api(astrid).post(CLUBS, {"name": "Other"}).status_code == 403
    assert api(astrid).patch(f"{CLUBS}{club.id}/", {"name": "Rude"}).status_code == 403
    post(carl, "join")
    assert post(astrid, "members", name="carl", action="approve")["member_count"] == 2


def test_deleting_tells_members_and_applicants(api, post, inbox, club, astrid, bjorn, carl):
    post(carl, "join")
    route = f"{CLUBS}{club.id}/"
    assert api(bjorn).delete(route).status_code == 403
    assert [api(astrid).delete(route).status_code for _ in range(2)] == [200, 404]
    assert inbox(bjorn) == inbox(carl) == ["astrid deleted the club “Fjord Folk”."]
    assert inbox(astrid) == []


def test_search_ignores_case_order_and_width_and_follows_a_new_name(api, club, carl):
    api(carl).post(CLUBS, {"name": "Ærø Würfel 100%"})

    def found(query):
        return [club["name"] for club in api().get(CLUBS, {"q": query}).json()["results"]]

    assert found(" WÜRFEL ærØ") == found("%") == ["Ærø Würfel 100%"]
    assert found("ｆｊｏｒｄ") == ["Fjord Folk"]
    club.name = ""
    club.save(update_fields=["name"])
    assert found("fjord") == []


def test_a_name_that_a_moderator_has_reset_is_no_longer_found(api, club):
    descriptions.reset(club)
    assert [api().get(CLUBS, {"q": query}).json()["count"] for query in ("fjord", club.id)] == [0, 1]


@pytest.mark.parametrize("club_id", ["nothing", "a%00b", "x" * 500])
def test_an_unknown_club_is_not_found(api, club_id):
    assert api().get(f"{CLUBS}{club_id}/").status_code == 404
    assert "There is no such club" in api().get(f"/clubs/{club_id}/").text
