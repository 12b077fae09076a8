"""Whole games of Odin's Ravens, from signing up to the result, by clicking alone."""

import re

from playwright.sync_api import expect

from tests.browser.pages import sign_up
from tests.browser.ravens.player import RavensPlayer, play_to_the_end
from tests.harness.players import fresh_name

MATCH_PAGE = re.compile(r"/matches/\w+/")


def newcomer(visit, name, way):
    page = visit("/healthz")
    sign_up(page, name)
    page.goto("/")
    page.locator('.quick-start[data-ladder="ravens"]').get_by_role("button", name=way).click()
    return RavensPlayer(page)


def finished_match(player):
    match = player.fetch_match()
    assert (match["status"], match["ending"]) == ("over", "played")
    assert match["view"]["players"][match["view"]["winner"]]["home"]
    return match


def test_two_people_meet_in_the_ranked_queue_and_see_their_ratings_move(visit):
    names = [fresh_name("astrid"), fresh_name("bjorn")]
    players = [newcomer(visit, name, "Play ranked") for name in names]
    for player in players:
        player.page.wait_for_url(MATCH_PAGE)
    play_to_the_end(*players)

    match = finished_match(players[0])
    winner = match["seats"][match["view"]["winner"]]["name"]
    for name, player in zip(names, players, strict=True):
        expect(player.page.locator("dialog.result .rating-change")).to_have_text(
            [re.compile(r"1520\D*\+20"), re.compile(r"1480\D*−20")]
        )
        ratings = player.page.request.get(f"/api/v1/players/{name}/").json()["ratings"]
        assert ratings["ravens"]["rating"] == (1520 if name == winner else 1480)


def test_a_newcomer_plays_the_bot_to_the_end(visit):
    player = newcomer(visit, fresh_name("cecilie"), "Play a bot")
    player.page.wait_for_url(MATCH_PAGE)
    play_to_the_end(player)
    match = finished_match(player)
    assert match["ladder"] is None
    assert "easy" in [seat["level"] for seat in match["seats"]]
    expect(player.page.locator("dialog.result")).to_contain_text("Spaces still to fly")
