"""Learns Catan and Catastrophes from the lessons, by clicks on the real board."""

import orjson
import pytest
from django.utils import translation
from playwright.sync_api import expect

from catan.course.lessons import LESSONS, mistakes
from tests.browser.catan.player import CatanPlayer
from tests.browser.pages import DESKTOP, PHONE, SMALL_PHONE, TOUCH, screenshot
from tests.browser.training.coach import Coach
from tests.training.puzzles import by_rating, solution_of

SHORT_PHONE = {"width": 390, "height": 664}
LANDSCAPE = {"width": 844, "height": 390}

CATASTROPHES = {
    "flood": "Forest 4 sinks into the sea.",
    "drought": "Drought",
    "earthquake": "Earthquake",
    "volcano": "Volcanic eruption",
    "tornado": "Tornado",
    "epidemic": "Epidemic",
    "vaccination": "Epidemic",
}
"""What the board itself must have reported by the end of a lesson."""


def make(player, move):
    """With the buttons that the lessons' texts name."""
    building = player.board.get_attribute("data-phase") == "build"
    match move.split():
        case ["road" | "settle" | "city" | "dike" | "vaccinate" as verb, place] if building:
            player.build(verb, place)
        case ["irrigate" | "afforest" as verb, place, *cards]:
            player.button(verb).click()
            player.target(place).click()
            player.pick("give", *cards)
            player.submit()
        case ["take", *cards]:
            player.pick("get", *cards)
            player.submit()
        case ["offer", given, "for", wanted]:
            player.in_hand(given).click()
            player.pick("get", wanted)
            player.submit("offer")
        case ["accept"] | ["confirm", _]:
            player.submit(move)
        case _:
            player.make(move)


@pytest.mark.parametrize(("chapter", "size"), [("Catan", "desktop"), ("Catastrophes", "phone")])
def test_a_visitor_takes_a_whole_chapter(visit, chapter, size):
    lessons = [lesson for lesson in LESSONS if lesson.chapter == chapter]
    page = visit("/learn/", **({"viewport": PHONE, **TOUCH} if size == "phone" else {"viewport": DESKTOP}))
    page.get_by_role("link", name=lessons[0].title).click()
    for lesson in lessons:
        expect(page).to_have_url(f"/learn/catan/{lesson.name}/")
        coach, player = Coach(page), CatanPlayer(page)
        for number, step in enumerate(lesson.steps, 1):
            expect(coach.text).to_have_text(step.text)
            screenshot(page, f"lesson-{size}-{lesson.name}-{number}")
            assert coach.text_fits(), step.text
            make(player, step.move)
        expect(coach.text).to_contain_text(lesson.conclusion)
        screenshot(page, f"lesson-{size}-{lesson.name}-end")
        assert coach.text_fits(), lesson.conclusion
        if lesson.name in CATASTROPHES:
            expect(player.log).to_contain_text(CATASTROPHES[lesson.name])
        if lesson is not lessons[-1]:
            coach.action("next").click()
    page.goto("/learn/")
    expect(page.locator(".lesson-mark.finished")).to_have_count(len(lessons))


@pytest.mark.parametrize("language", ["en", "de", "zh-hant"])
def test_every_text_fits_the_coachs_panel_on_a_small_phone(visit, language):
    coach = Coach(visit("/learn/catan/flood/", viewport=SMALL_PHONE, locale=language, **TOUCH))
    texts = [
        text for lesson in LESSONS for text in (*(step.text for step in lesson.steps), lesson.conclusion)
    ]
    with translation.override(language):
        texts = [translation.gettext(text) for text in texts]
    assert coach.text.inner_text() in texts
    too_long = """(panel, texts) => texts.filter((text) => {
        panel.textContent = text;
        return panel.scrollHeight > panel.clientHeight + 1;
    })"""
    assert coach.text.evaluate(too_long, texts) == []


def test_on_a_small_phone_the_map_keeps_its_room_below_the_coach(visit):
    page = visit("/learn/catan/flood/", viewport=SMALL_PHONE, locale="de", **TOUCH)
    player = CatanPlayer(page)
    player.roll()
    frame = page.locator(".ct-frame").bounding_box()
    assert min(frame["width"], frame["height"]) >= 150
    player.build("road", "C2:3")
    player.button("settle").tap()
    player.target("C2:4").tap()
    expect(player.bubble.locator('[data-key="cancel"]')).to_be_in_viewport(ratio=1)
    screenshot(page, "lesson-small-phone")


@pytest.mark.parametrize(("viewport", "least"), [(SHORT_PHONE, 39), (SMALL_PHONE, 27), (LANDSCAPE, 39)])
def test_the_hexes_stay_large_after_a_catastrophe(visit, viewport, least):
    page = visit("/learn/catan/flood/", viewport=viewport, **TOUCH)
    coach, player = Coach(page), CatanPlayer(page)
    player.roll()
    coach.expect_step(2)
    player.button("road").tap()
    assert player.hex("D4").bounding_box()["width"] >= least


def test_a_puzzle_of_four_on_a_short_phone_shows_the_figures_the_solution_and_the_own_hand(visit):
    puzzle = next(
        one
        for one in by_rating("catastrophes")
        if len(solution_of(one)) == 4 and len(orjson.loads(one.line)["position"]["players"]) == 4
    )
    page = visit(puzzle.url, viewport=SHORT_PHONE, **TOUCH)
    coach, player = Coach(page), CatanPlayer(page)
    assert page.locator(".ct-frame").bounding_box()["height"] >= 270
    for seat in range(4):
        panel = page.locator(f'.seat-panel[data-seat="{seat}"]').bounding_box()
        for key in ("points", "largest_army", "longest_road"):
            figure = page.locator(f'.seat-panel[data-seat="{seat}"] [data-key="{key}"]').bounding_box()
            assert figure["x"] + figure["width"] <= panel["x"] + panel["width"]
    coach.action("solution").click()
    expect(coach.panel).to_have_attribute("data-state", "shown", timeout=30_000)
    assert coach.text_fits()
    own = player.board.locator(".ct-open-hand.ct-current")
    expect(own.get_by_role("img", name="×").first).to_be_visible()
    expect(own.get_by_role("img", name="resource card")).to_have_count(0)


def test_a_loss_is_reported_until_the_next_move(visit):
    page = visit("/learn/catan/earthquake/")
    coach, player = Coach(page), CatanPlayer(page)
    player.roll()
    coach.expect_step(2)
    expect(page.locator(".ct-report")).to_contain_text("Your loss")
    player.build("city", "C3:4")
    coach.expect_step(3)
    expect(page.locator(".ct-report")).to_be_hidden()


def test_a_wrong_move_gets_its_reason_and_the_wanted_move_in_words(visit):
    page = visit("/learn/catan/vaccination/", viewport=SHORT_PHONE, **TOUCH)
    player = CatanPlayer(page)
    player.button("vaccinate").tap()
    player.target("B1:4").tap()
    player.bubble.locator('[data-key="confirm"]').tap()
    player.expect_toast(f"{mistakes.SAFE_CITY.reason} Hint: Vaccinate the city at")
    expect(player.bubble).to_be_hidden()
    expect(player.button("vaccinate")).to_contain_class("ct-hinted")
    screenshot(page, "lesson-mistake")


def test_show_me_marks_the_card_that_the_text_names(visit):
    page = visit("/learn/catan/trading/")
    Coach(page).action("show").click()
    expect(page.locator(".ct-hinted")).to_have_attribute("data-key", "wood")
