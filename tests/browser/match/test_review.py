"""The review and the hints say why."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.catan.player import CatanPlayer
from tests.browser.catan.positions import hand, midgame
from tests.browser.pages import DESKTOP, PHONE, assert_accessible, screenshot
from tests.browser.shell import assert_fits, button, expect_version, link, play
from tests.browser.training.coach import Coach
from tests.harness import prepared
from tests.harness.players import Player

A_CITY = hand(grain=2, ore=3, wood=3)
both_sizes = pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])


@pytest.fixture(scope="module")
def ended(site):
    """Two people end their turns with a city in hand, and the first then resigns."""
    first, second = Player(site), Player(site)
    position = midgame(A_CITY, A_CITY | {"cards": ["point"] * 3}, seats=2)
    names, lines = [first.name, second.name], ["0 end", "1 roll = 3 5"]
    address = f"/matches/{site.call(prepared.make_match, 'catan', names, position, lines=lines)}/"
    play(first, address, "end")
    play(second, address, "roll", "end")
    second.post(f"{address[1:]}resign/")
    return address, first, second


@both_sizes
def test_the_result_leads_to_my_costliest_decision_with_its_reason(visit, ended, viewport):
    address, _, second = ended
    page = visit(address, name=second.name, viewport=viewport)
    link(page, "Replay and review").click()
    expect(page.get_by_role("combobox", name="Player").locator("option:checked")).to_have_text(
        f"{second.name} (you)"
    )
    review, caption = page.locator("#review"), page.locator("#review-caption")
    expect(link(review, "Try again")).to_have_attribute("href", f"{address}retry/3/")
    expect(page.locator("#prompt")).to_have_text("Played: End the turn.")
    expect(page.locator("#match")).not_to_contain_text(re.compile("Better:|a seven would cost you"))
    screenshot(page, f"review-unanswered-{viewport['width']}")
    button(review, "Show the better move").press("Enter")
    expect(page.locator("#prompt")).to_contain_text("Better: Build a city")
    reason = caption if viewport == PHONE else page.locator(".mistake-reason")
    expect(reason).to_be_in_viewport()
    expect(reason).to_contain_text("a seven would cost you")
    if viewport == PHONE:
        expect(review).to_be_hidden()
        board = page.locator("#board").bounding_box()
        assert board["y"] + board["height"] <= caption.bounding_box()["y"] + 1
        assert_accessible(page)
        screenshot(page, "review-caption")
        page.click("#drawer-button")
    expect_version(page, 2)
    played, better = (int(text[:-1]) for text in page.locator(".mistake-move b").all_inner_texts())
    expect(page.locator(".mistake-title .badge")).to_have_text(f"−{better - played}%")
    expect(page.locator(".legend strong").nth(1)).to_have_text(f"{better}%")
    assert_fits(page)
    assert_accessible(page)
    screenshot(page, f"review-own-{viewport['width']}")
    page.locator(".all-seats").scroll_into_view_if_needed()
    expect(page.locator(".luck-parts")).to_contain_text("Cards from the dice")
    screenshot(page, f"review-summary-{viewport['width']}")

    page.get_by_role("button", name="Played: End the turn.").click()
    expect(page.locator("#prompt")).to_have_text("Played: End the turn.")
    expect(page.locator("#review")).to_be_visible(visible=viewport == DESKTOP)
    page.click("#back")
    expect(caption).to_be_hidden()


def test_a_phone_on_its_side_shows_the_whole_prompt_and_the_reason_beside_the_board(visit, ended):
    page = visit(f"{ended[0]}replay/?tab=review", viewport={"width": 844, "height": 390}, locale="de")
    page.get_by_role("button", name="Besser: ").click()
    expect(page.locator(".mistake-reason")).to_be_in_viewport()
    assert page.locator("#prompt").evaluate("prompt => prompt.scrollHeight <= prompt.clientHeight + 1")
    screenshot(page, "review-landscape")


def test_a_win_skipped_far_ahead_is_named_in_the_review_and_on_a_retry(site, visit):
    first, second = Player(site), Player(site)
    position = midgame(A_CITY, {}, seats=2)
    position["players"][0]["cards"] = ["point"] * 4
    match_id = site.call(prepared.make_match, "catan", [first.name, second.name], position)
    play(first, f"/matches/{match_id}/", "end")
    first.post(f"matches/{match_id}/resign/")
    page = visit(f"/matches/{match_id}/replay/?tab=review", name=first.name)
    expect(page.locator(".mistake-detail")).to_contain_text("This move missed a win in that turn.")
    screenshot(page, "review-missed-win")
    link(page, "Try again").click()
    coach = Coach(page)
    CatanPlayer(page).make("end")
    coach.expect_state("missed")
    expect(coach.text).to_contain_text("It misses a win in this turn.")


def test_a_visitor_chooses_another_seat_by_keyboard_and_reads_their_own_language(visit, ended):
    address, first, second = ended
    page = visit(f"{address}replay/?tab=review", locale="de")
    expect(page.locator(".mistake-reason")).to_contain_text("kostet dich eine Sieben")
    for key, player, number in (("End", second, 3), ("Home", first, 1)):
        page.locator("#review-seat").press(key)
        expect(page.locator(".mistake-title")).to_contain_text(player.name)
        expect_version(page, number - 1)
    expect(page.locator(".mistake-reason")).to_be_visible()
    for _ in range(2):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#prompt")).to_have_text(re.compile("Gespielt: .+"))
    screenshot(page, "review-german")


def test_an_older_review_is_shown_while_it_is_written_anew(visit, ended):
    mistake = {"number": 1, "seat": 0, "played": "end", "better": "city C1:4", "cost": 0.3}
    old = {"status": "ready", "updating": True, "chances": [[0.5, 0.5]] * 4, "mistakes": [mistake]}
    page = visit(f"{ended[0]}replay/?tab=review")
    expect(page.locator(".mistake-reason")).to_be_visible()
    page.route("**/review/", lambda route: route.fulfill(json=old))
    page.goto(f"{ended[0]}replay/?tab=review")
    expect(page.locator("#review")).to_contain_text("This review is older.")
    expect(page.get_by_role("button", name="Better: Build a city")).to_be_visible()
    page.unroute("**/review/")
    expect(page.locator(".mistake-reason")).to_be_visible()


def test_a_long_wait_for_a_review_is_explained(visit, ended):
    page = visit("/")
    page.clock.install()
    page.route("**/review/", lambda route: route.fulfill(json={"status": "pending"}))
    page.goto(f"{ended[0]}replay/?tab=review")
    expect(page.locator("#review")).to_contain_text("usually takes less than half a minute")
    page.clock.fast_forward(30_000)
    expect(page.locator("#review")).to_contain_text("You can leave and come back")
    page.unroute("**/review/")
    expect(page.locator(".mistake-reason")).to_be_visible()


@both_sizes
def test_a_hint_gives_its_reason_clear_of_the_board(site, visit, viewport):
    player = Player(site)
    position = midgame({}, hand(ore=2), hand(wool=2), hand(grain=1), phase="robber", rolled=True)
    match_id = site.call(prepared.make_match, "catan", [player.name, *["bot:easy"] * 3], position)
    page = visit(f"/matches/{match_id}/", name=player.name, viewport=viewport, locale="de")
    expect_version(page, 0)
    button(page, "Tipp").click()
    hint = page.locator(".toasts .message")
    expect(hint).to_contain_text("Dort blockiert der Räuber")
    screenshot(page, f"hint-reason-{viewport['width']}")
    box = hint.bounding_box()
    assert box["y"] + box["height"] <= page.locator("#board").bounding_box()["y"] + 1
    route = f"matches/{match_id}/"
    player.post(f"{route}moves/", move=player.get(route)["legal"][0], version=0)
    expect(page.locator(".hint-reason")).to_have_count(0)
