import pytest
from django.contrib.auth.models import Permission

from games.matches.actions import resign
from moderation.models import Act
from tests.moderation.admin_requests import ANSWERS

LIST = "/admin/games/match/"


@pytest.fixture
def operator(client, make_user):
    client.force_login(make_user("operator", is_staff=True, is_superuser=True))
    return client


def test_outcomes_show_only_once_the_match_has_ended(operator, race):
    table = race(lines=["0 end", "0 draw flight = river"])
    table.play(0, "end")
    table.play(0, "draw flight")
    page = operator.get(f"{LIST}{table.id}/change/").text
    assert "0 draw flight" in page
    assert "river" not in page
    assert table.match.secret not in page
    resign(match_id=table.id, user_id=table.users[0].pk)
    assert "0 draw flight = river" in operator.get(f"{LIST}{table.id}/change/").text


def test_a_house_bot_is_listed_by_its_name_and_level(operator, race):
    race(seats=["astrid", "bot:hard"])
    assert "astrid, Freya (bot:hard)" in operator.get(LIST).text


@pytest.mark.parametrize("lookup", ["secret__startswith", "position__contains", "moves__outcomes"])
def test_the_list_cannot_be_filtered_by_a_secret(operator, lookup):
    assert operator.get(LIST, {lookup: "a"}).status_code == 400


def test_a_match_is_found_by_its_link_or_a_player(operator, race, django_assert_max_num_queries):
    wanted, other = race(seats=["carl", "dagny"]), race()
    for term in (" Carl ", f"http://localhost/matches/{wanted.id}/"):
        with django_assert_max_num_queries(8):
            page = operator.get(LIST, {"q": term, "game": "ravens", "status__exact": "running"}).text
        assert wanted.id in page
        assert other.id not in page


def test_an_operator_aborts_and_annuls_and_each_act_is_logged(operator, race):
    stuck, finished = race(), race()
    resign(match_id=finished.id, user_id=finished.users[0].pk)
    for action in ("annul", "abort"):
        operator.post(LIST, {"action": action, "_selected_action": [stuck.id, finished.id], **ANSWERS})
    assert (stuck.match.ending, stuck.match.annulled) == ("operator", False)
    assert (finished.match.ending, finished.match.annulled) == ("resigned", True)
    assert sorted(Act.objects.values_list("kind", "match")) == [("abort", stuck.id), ("annul", finished.id)]


def test_staff_who_may_only_look_cannot_abort(client, make_user, race):
    table, viewer = race(), make_user("viewer", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_match"))
    client.force_login(viewer)
    client.post(LIST, {"action": "abort", "_selected_action": [table.id], **ANSWERS})
    assert table.match.status == "running"
