"""The way from the front page into a lesson, and the help that it gives."""

from playwright.sync_api import expect

from ravens.course.mistakes import EARLY_END
from tests.browser.pages import check_page, screenshot
from tests.browser.ravens.player import RavensPlayer
from tests.browser.training.coach import Coach
from training.lessons import all_lessons


def test_the_front_page_offers_the_next_lesson_and_progress_is_kept(visit):
    first, second = (found.lesson for found in all_lessons()[:2])
    page = visit("/")
    page.click("#next-lesson")
    coach = Coach(page)
    expect(coach.text).to_have_text(first.steps[0].text)
    check_page(page, "lesson")

    page.click('.rv-board [data-do="end"]')
    expect(page.locator(".toasts")).to_contain_text(f"{EARLY_END.reason} Hint:")
    coach.action("show").click()
    expect(page.locator(".toasts")).to_contain_text("Hint:")
    screenshot(page, "lesson-show-me")
    RavensPlayer(page).card(first.steps[0].move.split()[1]).click()
    coach.expect_step(2)

    moves = [step.move for step in first.steps]
    assert page.request.post(f"/api/v1/lessons/ravens/{first.name}/moves/", data={"moves": moves}).ok
    page.goto("/")
    expect(page.locator("#next-lesson")).to_contain_text(second.title)
    check_page(page, "front-page-next-lesson")
    page.click("summary:has-text('Learn')")
    page.get_by_role("link", name="Lessons", exact=True).click()
    expect(page.locator(".lesson-mark.finished")).to_have_count(1)
    check_page(page, "lessons")
