import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, PHONE, assert_accessible, screenshot
from tests.harness.players import Player, fresh_name
from tests.harness.prepared import make_user
from tests.harness.site import Site
from tests.ladder.factories import archive_last_season, begin, rated, result

NAMES = ("Sigrun", "Ragnar_the_Unready_", "烏鴉大師", "Þórdís", "Leif", "Gudrun")


def populate():
    """Ravens is busy, Catastrophes has newcomers alone, and Catan is empty."""
    random, astrid = Random(5), make_user("Astrid")
    friends = [rated(name, 1980 - 37 * number, games=80 - 9 * number) for number, name in enumerate(NAMES)]
    for number in range(55):
        rated(f"viking{number}", 1780 - 2 * number, games=random.randrange(10, 90))
    rivals = [make_user(name) for name in ("Bjorn", "Carl", "Dagny")]
    for number in range(18):
        pair = [astrid, rivals[number % 3]]
        result(*(pair if random.random() < 0.6 else pair[::-1]))
    seasons = [archive_last_season(ago).slug for ago in (2, 1)]
    for _ in range(3):
        result(*random.sample([astrid, *friends[:3]], 4), ladder="catastrophes")
    result("hard", astrid, rated=False)
    begin(astrid, rivals[0])
    return seasons[-1]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A server of this module's own, as the standings show everybody."""
    with Site(tmp_path_factory.mktemp("ladders")) as running:
        running.last_season = running.call(populate)
        yield running


@pytest.mark.parametrize(
    ("look", "viewport", "options"),
    [("desktop", DESKTOP, {}), ("phone", PHONE, {"color_scheme": "dark", "locale": "de-DE"})],
)
def test_every_page_is_accessible_and_fits(visit, site, look, viewport, options):
    pages = {
        "ladders": "/ladders/",
        "standings": "/ladders/ravens/",
        "newcomers": "/ladders/catastrophes/",
        "empty": "/ladders/catan/",
        "season": f"/ladders/ravens/seasons/{site.last_season}/",
        "profile": "/players/Astrid/",
        "champion": "/players/Sigrun/",
        "new-profile": f"/players/{Player(site).name}/",
    }
    page = visit("/ladders/", name="Astrid", viewport=viewport, **options)
    for name, path in pages.items():
        assert page.goto(path).ok
        screenshot(page, f"ladder-{name}-{look}")
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"], name
        assert_accessible(page)


def test_my_rank_is_in_view_and_leads_to_my_line(visit):
    page = visit("/", name="Astrid", viewport=PHONE)
    page.get_by_role("link", name="Ladders").click()
    page.get_by_role("link", name=re.compile("Standings.*Ravens")).click()
    own = page.get_by_role("complementary", name="Your standing")
    expect(own).to_contain_text("Rank 62")
    expect(own).to_be_in_viewport()
    own.get_by_role("link", name="Find me").click()
    expect(page.locator("tr.mine")).to_be_in_viewport()
    page.locator("tr.mine").get_by_role("link", name="Astrid").click()
    expect(page.get_by_role("img", name=re.compile("rating went from 1500")).first).to_be_visible()


def test_a_profile_leads_to_older_matches_and_their_replays(visit):
    page = visit("/players/Astrid/", name="Bjorn")
    expect(page.get_by_text("You against Astrid")).to_be_visible()
    replays = page.get_by_role("link", name="Replay", exact=True)
    for _ in range(2):
        expect(replays).to_have_count(10)
        with page.expect_navigation():
            page.get_by_role("link", name="Older").click()
    expect(replays).to_have_count(2)
    replays.last.click()
    expect(page).to_have_url(re.compile(r"/matches/\w+/replay/"))


def test_the_queue_is_joined_from_the_standings(visit, site):
    page, rival = visit("/ladders/ravens/", name=fresh_name()), Player(site)
    page.get_by_label("Clock for ranked play").select_option("daily")
    page.get_by_role("button", name="Play ranked").click()
    expect(page.get_by_role("complementary", name="Ranked queue")).to_be_visible()
    page.get_by_role("button", name="Stop looking").click()
    expect(page.get_by_role("complementary", name="Ranked queue")).to_be_hidden()
    assert rival.post("queue/", ladder="ravens", clock="daily")["waiting"]
    page.get_by_role("button", name="Play ranked").click()
    expect(page).to_have_url(re.compile("/matches/"))
    assert rival.get("queue/")["match"] in page.url
