import re

import pytest

from accounts.models import User
from games.matches import actions
from games.models import Match
from ladder.models import Rating
from ladder.profiles import history
from ladder.profiles.chart import chart_of, history_of
from tests.ladder.factories import begin, rated, result

pytestmark = pytest.mark.django_db


def words(response):
    assert response.status_code == 200
    return " ".join(re.sub("<[^>]+>", " ", response.text).split())


def test_on_a_young_site_newcomers_find_themselves(api, make_user):
    astrid = make_user("astrid")
    result(astrid, make_user("bjorn"))
    page = words(api(astrid).get("/ladders/ravens/"))
    assert re.search("The high seat is empty.* Newcomers .* astrid 1520 .* bjorn 1480 ", page)
    assert "You 9 more games to a rank 1520" in page
    assert "astrid 1520" in words(api().get("/ladders/"))


def test_ones_own_rank_is_on_every_page_and_leads_to_its_own(api):
    last = [rated(f"p{number}", 1700 - number) for number in range(55)][-1]
    first_page = api(last).get("/ladders/ravens/")
    assert "You Rank 55" in words(first_page)
    assert 'id="mine"' not in first_page.text
    assert 'id="mine"' in api(last).get("/ladders/ravens/?page=mine").text
    for asked, shown in (("mine", 1), ("0", 1), ("-1", 1), ("²", 1), ("9" * 5000, 1), (" 2 ", 2), ("99", 2)):
        assert f"Page {shown} of 2" in words(api().get("/ladders/ravens/", {"page": asked}))


def test_an_inactive_player_is_told_why_they_have_no_rank(api):
    assert "You Inactive" in words(api(rated("sleeper", 1800, days_ago=40)).get("/ladders/ravens/"))


@pytest.mark.parametrize("path", ["/ladders/chess/", "/ladders/ravens/seasons/1999-1/", "/players/nobody/"])
def test_what_is_not_there(api, path):
    assert api().get(path).status_code == 404


def test_a_profile_shows_ratings_record_rivals_and_matches(api, make_user):
    astrid, bjorn, carl = (make_user(name) for name in ("astrid", "bjorn", "carl"))
    won = result(astrid, bjorn)
    actions.annul(match_id=result(bjorn, astrid).id)
    result(carl, astrid, bjorn, ladder="catastrophes", rated=False)
    result("hard", astrid, rated=False)
    response = api(bjorn).get("/players/ASTRID/")
    page = words(response)
    assert "Odin&#x27;s Ravens 1520 ? 9 more games to a rank 1 game" in page
    assert "Odin&#x27;s Ravens 2 games 1 won 1 lost" in page
    assert "You against astrid 0 : 2 bjorn 2 : 0 carl 0 : 1" in page
    assert re.search(
        r"Lost Freya \(Hard bot\) .* Place 2 carl , bjorn Catastrophes · Casual .* Annulled .* Won .* \+20 ",
        page,
    )
    assert f"/matches/{won.id}/replay/" in response.text
    assert "Challenge" in page


def test_a_profile_gives_away_no_private_table(api, make_user):
    astrid, bjorn = make_user("astrid"), make_user("bjorn")
    public, unlisted, unwatched = (begin(astrid, bjorn) for _ in range(3))
    Match.objects.filter(pk=unlisted.id).update(listed=False)
    Match.objects.filter(pk=unwatched.id).update(spectators=False)
    page = api().get("/players/astrid/").text
    assert [match.id in page for match in (public, unlisted, unwatched)] == [True, False, False]


def test_the_history_is_paged_with_nothing_lost_or_repeated(api, make_user):
    astrid = make_user("astrid")
    played = [result(astrid, "easy", rated=False).id for _ in range(history.PAGE_SIZE + 2)]
    first = api().get("/players/astrid/").text
    second = api().get("/players/astrid/" + re.search(r"\?before=\d+", first)[0]).text
    assert re.findall(r"/matches/(\w+)/replay/", first + second) == played[::-1]
    assert "?before=" not in second.partition("<main")[2]


def test_a_closed_account_shows_nothing(api, make_user):
    result(make_user("cheat"), make_user("astrid"))
    User.objects.filter(username="cheat").update(is_active=False)
    page = words(api().get("/players/cheat/"))
    assert "closed" in page
    assert "1520" not in page


def test_names_stay_text(api, make_user):
    name = '<i>"&'
    result(make_user(name), make_user("astrid"))
    for path in ("/ladders/", "/ladders/ravens/", "/players/astrid/", f"/players/{name}/"):
        page = api(make_user("astrid")).get(path).text
        assert "&lt;i&gt;&quot;&amp;" in page
        assert "<i>" not in page


def test_the_chart_leaves_out_annulled_games(make_user):
    astrid, bjorn = make_user("astrid"), make_user("bjorn")
    annulled = result(astrid, bjorn)
    result(astrid, bjorn)
    result(bjorn, astrid)
    actions.annul(match_id=annulled.id)
    assert history_of(Rating.objects.get(user=astrid)) == [1500, 1518, 1494]


def test_the_chart_spans_round_numbers():
    chart = chart_of([1500, 1520, 1480])
    assert [line.value for line in chart.gridlines] == [1475, 1500, 1525]
    assert chart.points == "0.0,50.0 50.0,10.0 100.0,90.0"
    assert chart_of([1500, 1500]).points == "0.0,50.0 100.0,50.0"
    assert chart_of([1500]) is None
