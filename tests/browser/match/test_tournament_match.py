"""The match page of a tournament's table."""

import pytest
from playwright.sync_api import expect

from games.matches import site_time, store
from tests.browser.catan.player import sit
from tests.browser.pages import DESKTOP, PHONE, assert_accessible, screenshot
from tests.browser.shell import assert_fits, button, choose_from_menu, expect_status, link, run_down_the_clock
from tests.harness.players import Player, fresh_name
from tests.harness.playing import NAMES, play_on
from tests.harness.site import Site
from tests.harness.tournament_tables import NAME, make_table


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """With Redis, so that pages hear of the matches that `site.call` creates and changes."""
    with Site(tmp_path_factory.mktemp("site"), cluster=True) as running:
        yield running


def names(count):
    return [fresh_name(stem) for stem in NAMES[:count]]


def set_time_left(match_id, seconds):
    store.change(match_id, lambda draft: setattr(draft.match, "time_limit_at", site_time.now() + seconds))


@pytest.mark.parametrize(("size", "viewport"), [("desktop", DESKTOP), ("phone", PHONE)])
def test_a_round_runs_out_of_time_and_the_next_one_calls(site, visit, size, viewport):
    players = names(4)
    match, tournament = site.call(make_table, "catan", players, seconds=1800, ladder="catan")
    page = sit(visit, match, players[0], viewport).page
    limit, board = page.locator(".time-limit"), page.locator("#board").bounding_box()
    expect(limit).to_contain_text("29:")
    assert_accessible(page)
    screenshot(page, f"tournament-match-{size}")
    if viewport == PHONE:
        page.click("summary[aria-label=Menu]")
        screenshot(page, "tournament-menu-phone")
    expect(link(page, f"{NAME} Round 2, table 3")).to_have_attribute("href", f"/tournaments/{tournament}/")
    page.keyboard.press("Escape")

    site.call(set_time_left, match, 1)
    expect(limit).to_contain_text("Last round")
    expect(page.locator(".toasts")).to_contain_text("This round is the last")
    expect(page.locator("#log .log-note")).to_have_count(1)
    assert page.locator("#board").bounding_box() == board
    assert_fits(page)
    page.locator(".toasts").evaluate("toasts => toasts.replaceChildren()")
    screenshot(page, f"tournament-last-round-{size}")

    site.call(play_on, match)
    result = page.locator("dialog.result")
    expect(result).to_contain_text("The time limit was reached, so the standing decided.")
    expect(limit).to_be_hidden()
    expect(result.locator(".button.primary")).to_have_text(["Back to the tournament"])
    expect(result.locator(".result-buttons button")).to_have_count(0)
    screenshot(page, f"tournament-result-{size}")

    following, _ = site.call(make_table, "catan", players, final=True)
    expect(link(page, "Go to the table")).to_be_focused()
    screenshot(page, f"tournament-next-round-{size}")
    link(page, "Go to the table").click()
    page.wait_for_url(f"**/matches/{following}/")
    expect(page.locator(".toolbar > .tournament-link")).to_contain_text("Final")
    page.goto(f"/matches/{match}/replay/")
    expect(page.locator("#moves")).to_contain_text("The time limit was reached")


def test_a_result_that_comes_late_does_not_cover_the_call_to_the_next_match(site, visit):
    players = names(2)
    match, _ = site.call(make_table, "ravens", players)
    page = visit(f"/matches/{match}/", name=players[0])
    expect_status(page, "running")
    following, _ = site.call(make_table, "ravens", players)
    expect(link(page, "Go to the table")).to_be_visible()
    Player(site, players[1]).post(f"matches/{match}/resign/")
    expect_status(page, "over")
    expect(page.get_by_role("dialog")).to_have_count(1)
    expect(link(page, "Go to the table")).to_have_attribute("href", f"/matches/{following}/")


def test_nobody_can_abort_and_a_no_show_forfeits(site, visit):
    present, absent = players = names(2)
    match, _ = site.call(make_table, "ravens", players)
    page, elsewhere = visit(f"/matches/{match}/", name=present), visit("/rules/ravens/", name=absent)
    expect_status(page, "running")
    expect(page.locator(".time-limit")).to_be_hidden()
    choose_from_menu(page, "Resign")
    expect(page.get_by_role("dialog")).to_contain_text("You will lose this match.")
    button(page, "Go back").click()

    expect(link(elsewhere, "Go to the table")).to_be_visible()
    site.call(run_down_the_clock, match, 1)
    sentence = f"{absent} made no first move in time, and forfeits."
    expect(page.locator("dialog.result")).to_contain_text(f"You win!{sentence}")
    expect(page.locator("#seats")).to_contain_text("No-show")
    expect(elsewhere.locator(".toasts")).to_contain_text(f"{sentence} {present} wins")


def test_nobody_wins_if_nobody_comes(site, visit):
    match, _ = site.call(make_table, "ravens", names(2))
    site.call(run_down_both_clocks, match)
    page = visit(f"/matches/{match}/")
    expect(page.locator("dialog.result h2")).to_have_text("Nobody wins")
    assert "abort" not in page.locator("body").inner_text().lower()


def run_down_both_clocks(match_id):
    def edit(draft):
        for clock in draft.match.clocks:
            draft.match.deadline = clock.free_until = clock.deadline = draft.now

    store.change(match_id, edit)


def test_a_player_who_comes_too_late_to_catan_is_shown_the_way_back(site, visit):
    players = names(4)
    match, tournament = site.call(make_table, "catan", players)
    other = sit(visit, match, players[1])
    site.call(run_down_the_clock, match, 0)
    expect(other.log).to_contain_text(f"{players[0]} made no first move in time, and a bot took the seat.")
    page = visit(f"/matches/{match}/", name=players[0], viewport=PHONE, locale="de")
    expect(page.get_by_role("dialog")).to_contain_text("Du hast den ersten Zug nicht rechtzeitig gemacht")
    expect(link(page, "Zurück zum Turnier")).to_have_attribute("href", f"/tournaments/{tournament}/")
    screenshot(page, "tournament-no-show-phone")
