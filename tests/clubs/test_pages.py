import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts import presence
from accounts.relations import relate
from clubs import editing, listing, roles, standings
from clubs.models import Club
from tests.harness.prepared import PASSWORD
from tests.ladder.factories import rated
from tests.moderation.admin_requests import hidden_fields

PAGES = ("", "members/", "standings/ravens/")


def browser_of(user):
    client = Client()
    client.force_login(user)
    return client


def test_the_link_survives_logging_in_and_only_a_post_joins(club, carl):
    client, link = Client(), club.invitation_path
    assert f"/accounts/login/?next={link}" in client.get(link).text
    client.post(link)
    page = client.post("/accounts/login/", {"login": "carl", "password": PASSWORD, "next": link}, follow=True)
    assert "Join the club" in page.text and roles.role_of(club.id, carl.pk) is None
    assert client.post(link).url == client.post(link).url == club.get_absolute_url()
    assert roles.is_member(club.id, carl.pk)


def test_an_old_link_says_so_and_does_not_reveal_the_new_one(club, astrid, carl):
    new, client = editing.renew_link(club_id=club.id, user=astrid), browser_of(carl)
    page = client.post(club.invitation_path)
    assert page.status_code == 404 and "no longer works" in page.text and new.key not in page.text
    assert [client.get(f"{one.invitation_path}qr.svg").status_code for one in (club, new)] == [404, 200]


@pytest.mark.parametrize("action", ["apply", "leave", "decide", "link", "delete"])
def test_a_get_or_a_visitor_changes_nothing(club, astrid, action):
    address = f"/clubs/{club.id}/{action}/"
    assert browser_of(astrid).get(address).status_code == 302
    assert "Log in first." in Client().post(address, follow=True).text
    assert Club.objects.get().key == club.key


def test_withdrawing_a_request_too_late_does_not_leave_the_club(club, bjorn):
    page = browser_of(bjorn).post(f"/clubs/{club.id}/leave/", {"withdraw": ""}, follow=True)
    assert "has just been approved" in page.text and roles.is_member(club.id, bjorn.pk)


def test_the_list_is_paged_and_keeps_its_search(api, club, astrid, monkeypatch):
    assert api(astrid).get("/clubs/").text.count("Fjord Folk") == 1
    monkeypatch.setattr(listing, "CLUBS_ON_A_PAGE", 1)
    editing.create_club(user=astrid, name="Fjord Friends")
    assert "?q=fjord&amp;page=2" in api().get("/clubs/?q=fjord&page=x").text
    assert "Fjord Friends" in api().get("/clubs/?q=fjord&page=99").text


def test_only_organisers_are_shown_the_link_and_the_applicants(api, post, club, astrid, bjorn, carl):
    post(carl, "join")
    for user in (None, bjorn):
        for path in (*PAGES, "members/?show=removed", "edit/"):
            page = api(user).get(f"/clubs/{club.id}/{path}").text
            assert club.key not in page and "carl" not in page
    page = api(astrid).get(f"/clubs/{club.id}/members/").text
    assert club.key in page and "carl" in page


def test_a_name_and_a_description_stay_text_everywhere(api, post, inbox, club, astrid, carl):
    markup = '"><i>%(name)s'
    editing.edit_club(club_id=club.id, user=astrid, name=markup, description=markup)
    match_id = post(astrid, "tables", 201, game="ravens")["id"]
    own = [f"/clubs/{club.id}/{path}" for path in (*PAGES, "edit/")]
    pages = [api(astrid).get(path) for path in (*own, "/clubs/", "/new/", f"/matches/{match_id}/")]
    for page in (*pages, api().get(club.invitation_path)):
        assert "&quot;&gt;&lt;i&gt;" in page.text and "<i>" not in page.text
    post(carl, "join")
    assert inbox(astrid) == [f"carl asks to join “{markup}”."]


def test_a_refused_form_keeps_what_was_typed(club, astrid):
    page = browser_of(astrid).post("/clubs/new/", {"name": "fjord folk", "description": "A long story."})
    assert "already organise" in page.text and "A long story." in page.text


def test_saving_an_old_form_keeps_a_newer_change_to_the_other_field(club, astrid):
    editing.edit_club(club_id=club.id, user=astrid, name="Newer")
    form = {"name": club.name, "initial-name": club.name, "description": "B", "initial-description": "A"}
    browser_of(astrid).post(f"/clubs/{club.id}/edit/", form)
    assert Club.objects.values_list("name", "description").get() == ("Newer", "B")


def test_the_new_table_form_preselects_a_club_or_says_why_not(api, club, astrid, carl):
    address = f"/new/?club={club.id.upper()}"
    assert re.search(f'value="{club.id}" selected', api(astrid).get(address).text)
    assert "not a member of that club" in api(carl).get(address).text


def test_online_members_leave_out_strangers_and_blocks(member, club, astrid, bjorn, carl):
    dagny, _ = member("dagny"), member("eira")
    presence.touch(astrid, bjorn, carl, dagny)
    relate(user=dagny, other=bjorn, kind="block")
    assert list(listing.online_members(club, bjorn.pk)) == [astrid, bjorn]


def test_standings_rank_members_among_themselves(api, member, club):
    rated("stranger", 2000)
    values = {"a": 1700, "b": 1600, "c": 1600, "d": 1500, "e": 1400, "f": 1300}
    for name, value in values.items():
        member(rated(name, value).username)
    newcomer = member(rated("new", 1900, games=1).username)
    lines = api().get(f"/api/v1/clubs/{club.id}/standings/?ladder=Ravens").json()["results"]
    assert [(line["name"], line["place"], line["rank"]) for line in lines] == [
        *(("a", 1, 2), ("b", 2, 3), ("c", 2, 3), ("d", 4, 5)),
        *(("e", 5, 6), ("f", 6, 7), ("new", 7, None)),
    ]
    shown = {ladder.name: ratings for ladder, ratings in standings.leaders_of(club, newcomer.pk)}
    assert [(one.name, one.place) for one in shown["ravens"]][-2:] == [("e", 5), ("new", 7)]
    assert "ravens-bots" not in shown


def test_no_page_makes_more_queries_for_a_larger_club(api, post, member, make_user, club, astrid):
    client = api(astrid)
    paths = ["/clubs/", "/api/v1/clubs/", *(f"/clubs/{club.id}/{path}" for path in PAGES)]
    paths += [f"/api/v1/clubs/{club.id}/{p}" for p in ("", "members/", "tables/", "standings/?ladder=ravens")]

    def grow_and_count(numbers):
        for number in numbers:
            user = member(rated(f"member{number}", 1500 + number).username)
            post(user, "tables", 201, game="ravens")
            post(make_user(f"applicant{number}"), "join")
            editing.create_club(user=user, name=f"Club {number}")
        counts = {}
        for path in paths:
            with CaptureQueriesContext(connection) as queries:
                assert client.get(path).status_code == 200
            counts[path] = sum(query["sql"].startswith("SELECT") for query in queries)
        return counts

    assert grow_and_count(range(1)) == grow_and_count(range(1, 9))


def test_the_admin_corrects_appoints_and_deletes(inbox, club, bjorn, carl, make_user):
    odin = make_user("odin", is_staff=True, is_superuser=True)
    client, address = browser_of(odin), f"/admin/clubs/club/{club.id}/"
    assert "Fjord Folk" in client.get("/admin/clubs/club/?q=FJORD").text
    assert club.key not in client.get(f"{address}change/").text
    form = {"name": " Fjord  Friends", "description": "", "new_organiser": "Carl"}
    assert "No open account" in client.post(f"{address}change/", {**form, "new_organiser": "nobody"}).text
    client.post(f"{address}change/", form)
    assert Club.objects.values_list("name", "written_by").get() == ("Fjord Friends", odin.pk)
    assert inbox(carl) == ["An administrator made you an organiser of “Fjord Friends”."]
    chosen = {"action": "delete_selected", "_selected_action": club.id, "post": "yes"}
    client.post("/admin/clubs/club/", chosen)
    assert inbox(bjorn) == ["A club that you were in, or had asked to join, has been deleted."]


def test_an_old_admin_form_undoes_no_newer_change(club, astrid, carl, make_user):
    odin = make_user("odin", is_staff=True, is_superuser=True)
    client, address = browser_of(odin), f"/admin/clubs/club/{club.id}/change/"
    form = hidden_fields(client.get(address).text) | {"name": club.name, "description": club.description}
    editing.edit_club(club_id=club.id, user=astrid, name="Newer", description="Fridays.")
    stored = Club.objects.values_list("name", "description", "written_by")
    client.post(address, form | {"new_organiser": "carl"})
    assert stored.get() == ("Newer", "Fridays.", astrid.pk) and roles.is_organiser(club.id, carl.pk)
    client.post(address, form | {"description": "Corrected."})
    assert stored.get() == ("Newer", "Corrected.", odin.pk)


@pytest.mark.parametrize(("name", "error"), [("", "is required"), (" \u200b", "A club needs a name.")])
def test_the_admin_cannot_blank_a_name(club, make_user, name, error):
    client = browser_of(make_user("odin", is_staff=True, is_superuser=True))
    assert error in client.post(f"/admin/clubs/club/{club.id}/change/", {"name": name}).text
    assert Club.objects.get().name == "Fjord Folk"


def test_confirmations_say_what_becomes_of_tournaments(club, astrid, bjorn, make_user):
    organiser, odin = browser_of(astrid), browser_of(make_user("odin", is_staff=True, is_superuser=True))
    for page in (
        organiser.get(f"/clubs/{club.id}/edit/"),
        odin.get(f"/admin/clubs/club/{club.id}/delete/"),
        odin.post("/admin/clubs/club/", {"action": "delete_selected", "_selected_action": club.id}),
    ):
        assert "Its tournaments go on without it" in page.text and "their chat is erased" in page.text
    for path in ("", "members/"):
        assert "withdrawn from its tournaments" in organiser.get(f"/clubs/{club.id}/{path}").text
    page = organiser.get(reverse("delete_account")).text
    assert "You leave your clubs." in page and "withdrawn from your tournaments" in page


def test_addresses_in_a_description_are_links(api, club, astrid):
    text = 'See https://example.org/?a=1&b=2.\n<a href="https://example.net">x</a> javascript:alert(1)'
    editing.edit_club(club_id=club.id, user=astrid, description=text)
    shown = re.search('club-description" dir="auto">(.*)</div>', api().get(club.get_absolute_url()).text)[1]
    assert re.findall("<a ([^>]*)>", shown) == [
        'rel="nofollow ugc noopener" href="https://example.org/?a=1&amp;b=2"',
        'rel="nofollow ugc noopener" href="https://example.net"',
    ]
    assert "</a>.<br>&lt;a href=&quot;" in shown


def test_a_profile_links_to_clubs_but_not_to_requests(api, post, club, bjorn, carl):
    post(carl, "join")
    link = f'href="{club.get_absolute_url()}"'
    assert [link in api().get(f"/players/{name}/").text for name in ("bjorn", "carl")] == [True, False]
