import pytest
from django.contrib.auth.models import Permission

from ladder.matchmaking import queue
from ladder.models import Lapse, LedgerEntry, Placing, Rating, Season, Ticket
from moderation.models import Act
from tests.ladder.factories import archive_last_season, rated, result
from tests.moderation.admin_requests import ANSWERS

pytestmark = pytest.mark.django_db


@pytest.fixture
def operator(client, make_user):
    client.force_login(make_user("operator", is_staff=True, is_superuser=True))
    return client


@pytest.fixture
def match(db):
    astrid, bjorn = rated("astrid", 1500), rated("bjorn", 1500)
    played = result(astrid, bjorn)
    Lapse.objects.create(user=astrid, match_id=played.id, kind="stalled")
    queue.join(user=astrid, ladder="catan")
    archive_last_season()
    return played


@pytest.mark.parametrize("model", [Ticket, Rating, LedgerEntry, Lapse, Placing])
def test_each_list_is_searched_by_name_and_cannot_be_edited(operator, match, model):
    route = f"/admin/ladder/{model._meta.model_name}/"
    assert "astrid" in operator.get(route).text
    found = operator.get(route, {"q": " ASTRID "}).context["cl"].result_list
    assert len(found) == 1
    assert not operator.get(route, {"q": "no body"}).context["cl"].result_list
    assert operator.get(f"{route}{found[0].pk}/change/").status_code == 200
    for refused in ("add/", f"{found[0].pk}/change/", f"{found[0].pk}/delete/"):
        assert operator.post(route + refused, {"post": "yes"}).status_code == 403


def test_the_ledger_is_searched_by_match_and_the_seasons_are_listed(operator, match):
    assert (
        len(operator.get("/admin/ladder/ledgerentry/", {"q": match.id.upper()}).context["cl"].result_list)
        == 2
    )
    assert len(operator.get("/admin/ladder/season/").context["cl"].result_list) == Season.objects.count() == 2


def act(client):
    for model, action in ((Ticket, "take_out"), (Lapse, "forgive")):
        chosen = {"action": action, "_selected_action": model.objects.get().pk, **ANSWERS}
        client.post(f"/admin/ladder/{model._meta.model_name}/", chosen)


def test_an_operator_empties_a_ticket_and_forgives_a_lapse_and_both_are_logged(operator, match):
    act(operator)
    assert (Ticket.objects.count(), Lapse.objects.get().forgiven, Act.objects.count()) == (0, True, 2)


def test_staff_who_may_only_look_can_do_neither(client, make_user, match):
    looker = make_user("looker", is_staff=True)
    looker.user_permissions.set(Permission.objects.filter(codename__in=["view_ticket", "view_lapse"]))
    client.force_login(looker)
    act(client)
    assert (Ticket.objects.count(), Lapse.objects.get().forgiven) == (1, False)


def test_each_filter_that_a_list_offers_is_allowed(operator, match):
    for model in (Ticket, Rating, Placing):
        route = f"/admin/ladder/{model._meta.model_name}/"
        page = operator.get(route).context["cl"]
        links = [choice["query_string"] for each in page.filter_specs for choice in each.choices(page)]
        assert {operator.get(route + link).status_code for link in links} == {200}
