"""Learns Catan and Catastrophes from the lessons, by clicks on the real board."""

import pytest
from django.utils import translation
from playwright.sync_api import expect

from catan.course.lessons import LESSONS
from tests.browser.catan.player import CatanPlayer
from tests.browser.pages import DESKTOP, PHONE, SMALL_PHONE, TOUCH, screenshot
from tests.browser.training.coach import Coach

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
