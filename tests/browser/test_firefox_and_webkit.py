"""A few turns of both games, by clicking, in the other two browser engines."""

from random import Random

import pytest

from catan.engine import RULES as CATAN
from games.chance import QuickChance
from games.models import Move
from ravens.engine.rules import RULES as RAVENS
from tests.browser.catan import player as catan
from tests.browser.ravens import player as ravens
from tests.harness import prepared, webdriver
from tests.harness.players import Player, fresh_name
from tests.harness.processes import wait_for

WATCH_FOR_FAULTS = """() => {
    window.faults = [];
    addEventListener("error", (event) => faults.push(`${event.message} in ${event.filename}`));
    addEventListener("unhandledrejection", (event) => faults.push(`${event.reason} ${event.reason?.stack}`));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
}"""
FIRST_PRESENT = "(choices) => choices.find((choice) => document.querySelector(choice))"
FITS = """() =>
    document.body.scrollWidth <= innerWidth && document.documentElement.scrollHeight <= innerHeight"""
RAVENS_CHOICES = [f"{ravens.SETTLED} :is({choice})" for choice in ravens.CHOICES]
CATAN_CHOICES = [f'.ct-board[aria-busy="false"] {choice}' for choice in catan.CHOICES]
START_WORKER = """async () => {
    await navigator.serviceWorker.register("/service-worker.js");
    return (await navigator.serviceWorker.ready).scope;
}"""
SKIP_AHEAD = "#skip:not([hidden])"


@pytest.fixture(scope="module", params=[webdriver.firefox, webdriver.webkit], ids=["firefox", "webkit"])
def other_browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as window:
        yield window


def play_turns(window, site, game, position, choices, turns):
    """Click through some turns against bots, and return the first words of the player's recorded moves."""
    player = Player(site, fresh_name("astrid"))
    seats = [player.name, *["bot:easy"] * (len(position["players"]) - 1)]
    match_id = site.call(prepared.make_match, game, seats, position, secret="07" * 32)
    window.resize(1366, 850)
    window.goto(f"{site.url}/rules/{game}/")
    window.add_cookie("sessionid", site.call(prepared.session_key, player.name))
    window.evaluate("(speed) => localStorage.setItem('longhouse.animation-speed', speed)", '"fast"')
    window.goto(f"{site.url}/matches/{match_id}/")
    window.evaluate(WATCH_FOR_FAULTS)

    def click_on():
        # A control that has just appeared ignores a click, and is then simply chosen again.
        choice = window.evaluate(FIRST_PRESENT, [*choices, SKIP_AHEAD])
        if spot := choice and window.evaluate(catan.CLICKABLE_POINT, choice):
            window.click_at(*spot)
        assert window.evaluate("() => faults") == []
        return site.call(verbs_played, match_id).count("end")

    try:
        wait_for(lambda: click_on() >= turns - 1, "the first turns", 240, 0.2)
        window.screenshot(f"{game}-{len(seats)}-wide")
        assert window.evaluate(FITS)
        window.resize(390, 900)
        wait_for(lambda: click_on() >= turns, "a turn in a narrow window", 240, 0.2)
        assert window.evaluate(FITS)
    finally:
        window.screenshot(f"{game}-{len(seats)}-last")
    player.post(f"matches/{match_id}/resign/")
    wait_for(lambda: window.evaluate(FIRST_PRESENT, ["dialog.result[open]"]), "the result")
    window.screenshot(f"{game}-{len(seats)}-result")
    assert window.evaluate("() => faults") == []
    return set(site.call(verbs_played, match_id))


def verbs_played(match_id):
    """For `site.call`."""
    return [move.text.split()[0] for move in Move.objects.filter(match=match_id, seat=0)]


def test_the_content_policy_lets_the_service_worker_start(other_browser, site):
    other_browser.goto(site.url)
    assert other_browser.evaluate(START_WORKER) == f"{site.url}/"
    other_browser.screenshot("front-page")


def test_ravens_is_played_by_clicking(other_browser, site):
    position = RAVENS.write_position(RAVENS.start(2, RAVENS.check_options({}), QuickChance(Random(4))))
    assert play_turns(other_browser, site, "ravens", position, RAVENS_CHOICES, 3) >= {"draw", "fly", "end"}


@pytest.mark.parametrize(
    ("seats", "options"), [(3, {}), (6, {"size": "large", "dice": "deck"})], ids=["three", "six"]
)
def test_catan_is_played_by_clicking(other_browser, site, seats, options):
    options = CATAN.check_options({"catastrophes": True, **options})
    position = CATAN.write_position(CATAN.start(seats, options, QuickChance(Random(4))))
    verbs = play_turns(other_browser, site, "catan", position, CATAN_CHOICES, 2)
    assert verbs >= {"settle", "road", "roll", "end"}
