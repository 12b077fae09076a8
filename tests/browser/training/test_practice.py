"""From choosing an opponent to the result, the review, trying a mistake again and playing on."""

import json
import re

import pytest
from playwright.sync_api import expect

from games.matches import archive, store
from tests.browser.catan.player import CatanPlayer
from tests.browser.catan.positions import hand, midgame
from tests.browser.catan.trading.test_layout import FAULTS
from tests.browser.pages import AT_REST, DESKTOP, PHONE, TOUCH, assert_accessible, check_page, screenshot
from tests.browser.ravens.player import RavensPlayer, play_to_the_end
from tests.browser.shell import assert_fits, button, choose_from_menu, link, match_on, play
from tests.browser.training.coach import Coach
from tests.harness import prepared
from tests.harness.players import Player, fresh_name
from tests.harness.playing import begin, play_on

SHORT_RACE = {
    "row": ["forest/snow", "wheat/mountain"],
    "players": [{"hand": ["forest", "wheat", "mountain", "snow"]}, {"hand": ["river"]}],
}


def finished_record(game):
    return archive.record_of(store.load(play_on(begin(game, [fresh_name("astrid"), fresh_name("bjorn")]))))


@pytest.mark.parametrize(("viewport", "options"), [(DESKTOP, {}), (PHONE, TOUCH)], ids=["desktop", "phone"])
def test_a_newcomer_retries_a_mistake_from_their_own_game_and_plays_on(visit, viewport, options):
    size = "phone" if options else "desktop"
    page = visit("/opponents/?ladder=catan-duel", viewport=viewport, **options)
    button(page, "Take on Ketil").click()
    match = match_on(page)
    assert {seat["character"] for seat in match["seats"]} == {None, "ketil"}

    player, route = CatanPlayer(page), f"/api/v1/matches/{match['id']}/"
    expect(page.locator(".ct-target").first).to_be_attached()
    # These corners lie far apart on the coast, where each has only one hex.
    legal = page.request.get(route).json()["legal"]
    player.make(next(move for move in ("settle A1:6", "settle F3:6") if move in legal))
    choose_from_menu(page, "Resign")
    button(page.locator("dialog"), "Resign").click()
    step = page.locator(".next-step")
    expect(step).to_contain_text(re.compile(r"Practice rating: 97\d \(−\d+\)"))
    expect(step.locator("a")).to_contain_text("Take the lesson")
    screenshot(page, f"result-next-step-{size}")

    link(page, "Replay and review").click()
    retry = link(page.locator("#review"), "Try again").first
    expect(retry).to_be_visible()
    screenshot(page, f"own-review-{size}")
    retry.click()
    coach, player = Coach(page), CatanPlayer(page)
    expect(coach.text).to_contain_text("Find a better move.")
    assert_fits(page)
    screenshot(page, f"retry-{size}")
    played = page.request.get(f"{route}retry/{page.url.split('/')[-2]}/").json()["played"]
    player.make(played["move"])
    expect(coach.text).to_contain_text("That is the move from the game.")
    expect(coach.text).to_contain_text("The corner played yields")
    screenshot(page, f"retry-same-{size}")
    player.make(played["better"])
    coach.expect_state("solved")
    expect(coach.text).to_contain_text("dots")
    assert_accessible(page)
    screenshot(page, f"retry-found-{size}")

    coach.action("play-on").click()
    assert_accessible(page)
    screenshot(page, f"play-on-{size}")
    with page.expect_navigation():
        button(page.locator("dialog"), "Play on").click()
    again = match_on(page)
    assert (again["source"], again["seat"]) == ("practice", match["seat"])
    CatanPlayer(page).make(played["better"])


def test_a_retry_does_not_bring_back_the_card_of_an_earlier_loss(site, visit):
    first, second = Player(site), Player(site)
    position, lines = midgame(seats=2, phase="roll"), ["0 roll = 3 3 2 6", "0 end"]
    match_id = site.call(prepared.make_match, "catan", [first.name, second.name], position, lines=lines)
    play(first, f"/matches/{match_id}/", "roll", "end")
    page = visit(f"/matches/{match_id}/", name=first.name)
    expect(page.locator(".ct-own-loss")).to_be_visible()
    first.post(f"matches/{match_id}/resign/")
    page.goto(f"/matches/{match_id}/retry/2/")
    coach = Coach(page)
    CatanPlayer(page).make("end")
    expect(coach.text).not_to_contain_text("Played:")
    expect(page.locator(".ct-own-loss")).to_have_count(0)


def test_the_map_stays_in_sight_when_an_offer_is_tried_again_on_a_phone(site, visit):
    players = [Player(site) for _ in range(4)]
    rich = hand(wood=2, brick=2, wool=2, ore=1)
    position, names = midgame(rich, rich, rich, rich, turn=1), [player.name for player in players]
    match_id = site.call(prepared.make_match, "catan", names, position)
    play(players[1], f"/matches/{match_id}/", "offer wood for ore")
    play(players[0], f"/matches/{match_id}/", "accept")
    for player in players[:3]:
        player.post(f"matches/{match_id}/resign/")
    page = visit(f"/matches/{match_id}/retry/2/", name=names[0], viewport=PHONE)
    expect(page.locator('.ct-panel-trade[data-key="asked"]')).to_be_visible()
    page.wait_for_function(AT_REST)
    screenshot(page, "retry-offer-phone")
    assert page.evaluate(FAULTS, True) == []


def test_a_win_suggests_the_next_opponent_and_shows_on_the_profile(site, visit):
    name = fresh_name("astrid")
    page = visit(
        f"/matches/{site.call(prepared.make_match, 'ravens', [name, 'bot:easy'], SHORT_RACE)}/", name=name
    )
    player = RavensPlayer(page)
    player.expect_version(0)
    play_to_the_end(player)
    expect(page.locator(".next-step")).to_contain_text("Practice rating: 1014 (+14)")
    with page.expect_navigation():
        link(page, "Take on Hervor").dblclick()
    assert "hervor" in {seat["character"] for seat in match_on(page)["seats"]}
    assert len(page.request.get(f"/api/v1/matches/?player={name}&status=running").json()["results"]) == 1

    page.goto("/opponents/")
    expect(page.locator(".opponent", has_text="Tofa")).to_contain_text("Beaten once")
    check_page(page, "opponents")
    page.goto(f"/players/{name}/")
    expect(page.locator("#training")).to_contain_text(re.compile(r"Beaten:\s+Tofa"))
    check_page(page, "profile-training")


def test_a_visitor_plays_on_from_a_record_in_a_file_by_keyboard(site, visit, tmp_path):
    path = tmp_path / "record.json"
    path.write_text(json.dumps(site.call(finished_record, "ravens")), encoding="utf-8-sig")
    page = visit("/replay/")
    expect(page.locator("#record-file")).to_be_enabled()
    page.set_input_files("#record-file", path)
    page.click("#to-end")
    button(page, "Play on from here").press("Enter")
    expect(page.locator(".toasts")).to_contain_text("The game is over here.")
    page.fill("#slider", "20")
    button(page, "Play on from here").press("Enter")
    page.keyboard.press("Enter")
    match = match_on(page)
    assert (match["source"], match["status"], match["listed"]) == ("practice", "running", False)
    assert match["legal"]
