"""Puzzles of both games, solved by clicking as a visitor with no account."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.catan.player import CatanPlayer
from tests.browser.pages import PHONE, TOUCH, assert_accessible, check_page, screenshot
from tests.browser.ravens.player import RavensPlayer
from tests.browser.shell import assert_fits, link
from tests.browser.training.coach import Coach
from tests.harness.players import fresh_name
from tests.training.puzzles import by_rating, solution_of


def puzzle_made_of(ladder, pattern):
    return next(
        one for one in by_rating(ladder) if all(re.fullmatch(pattern, move) for move in solution_of(one))
    )


def make_ravens_move(page, move):
    player, (action, *words) = RavensPlayer(page), move.split()
    version = int(page.locator("#match").get_attribute("data-version"))
    if action == "fly":
        player.card(words[0]).click()
    else:
        card = "forward/back" if action == "forward" else "rotate/remove"
        player.choose(card, action, *(f"card {column}" for column in words))
        page.click('.rv-tray [data-do="confirm"]')
    expect(page.locator("#match")).not_to_have_attribute("data-version", str(version))


RAVENS_MOVES = r"fly \w+|forward|(rotate|remove) \d+"


def test_a_visitor_solves_a_ravens_puzzle_and_gets_a_rating_and_the_next(visit):
    page = visit("/")
    screenshot(page, "front-page")
    page.click("#daily-puzzle")
    expect(Coach(page).detail).to_contain_text("Today's puzzle")
    puzzle = puzzle_made_of("ravens", RAVENS_MOVES)
    page.goto(puzzle.url)
    coach = Coach(page)
    expect(coach.text).to_contain_text("Fly home this turn.")
    expect(page.locator("#prompt")).to_have_text("Your turn")  # It must not recommend the obvious flight.
    check_page(page, "puzzle-ravens")
    for move in solution_of(puzzle):
        make_ravens_move(page, move)
    coach.expect_state("solved")
    expect(coach.text).to_contain_text(re.compile(r"Your puzzle rating: 10\d\d\? \(\+\d+\)"))
    check_page(page, "puzzle-ravens-solved")
    expect(coach.action("next")).to_be_focused()
    with page.expect_navigation():
        page.keyboard.press("Enter")
    Coach(page)
    assert "/puzzles/ravens/" in page.url and puzzle.id not in page.url
    link(page.locator(".toolbar"), "Puzzles").first.click()
    expect(page.locator('[data-ladder="ravens"]')).to_contain_text("1 In a row")
    check_page(page, "puzzles")


@pytest.mark.parametrize("ladder", ["catan", "catastrophes"])
def test_a_catan_puzzle_is_missed_taken_back_and_solved_on_a_phone(visit, ladder):
    puzzle = puzzle_made_of(ladder, "(bank|city|settle|road) .*")
    page = visit(puzzle.url, viewport=PHONE, **TOUCH)
    coach, player = Coach(page), CatanPlayer(page)
    screenshot(page, f"puzzle-{ladder}-phone")
    player.make("end")
    coach.expect_state("missed")
    expect(coach.text).to_contain_text(re.compile(r"\(−\d+\)"))
    screenshot(page, f"puzzle-{ladder}-missed-phone")
    coach.action("back").click()
    coach.expect_state("going")
    for move in solution_of(puzzle):
        verb, place, *_ = move.split()
        page.mouse.move(0, 0)  # A finger would not hover over the map.
        player.make(move) if verb == "bank" else player.build(verb, place)
    coach.expect_state("solved")
    expect(coach.text).to_contain_text("Your first try was a miss.")
    assert coach.text_fits()
    assert_fits(page)
    assert_accessible(page)
    screenshot(page, f"puzzle-{ladder}-solved-phone")


def test_a_hint_and_the_solution_played_out_in_german(visit):
    puzzle = puzzle_made_of("ravens", RAVENS_MOVES)
    page = visit(puzzle.url, name=fresh_name("astrid"), locale="de", viewport=PHONE)
    coach = Coach(page)
    coach.action("hint").click()
    expect(coach.text).to_contain_text(f"Es braucht noch {len(solution_of(puzzle))} Schritte. Tipp:")
    screenshot(page, "puzzle-hint-de-phone")
    coach.action("solution").click()
    coach.expect_state("shown")
    expect(coach.text.locator("li")).to_have_count(len(solution_of(puzzle)))
    expect(coach.text).to_contain_text("Mit einem Tipp wird sie nicht gewertet.")
    assert_fits(page)
    screenshot(page, "puzzle-solution-de-phone")
    coach.action("again").click()
    coach.expect_state("going")
    make_ravens_move(page, solution_of(puzzle)[0])
    expect(coach.text).to_contain_text("So weit, so gut")


def test_a_move_that_did_not_reach_the_site_can_be_made_again(visit):
    puzzle = puzzle_made_of("catan", "(bank|city|settle|road) .*")
    page = visit(puzzle.url, name=fresh_name("astrid"))
    coach, player = Coach(page), CatanPlayer(page)
    screenshot(page, "puzzle-catan-desktop")
    page.route("**/moves/", lambda route: route.abort(), times=1)
    player.button("end").click()
    player.expect_toast("The site can't be reached")
    player.make("end")
    coach.expect_state("missed")
