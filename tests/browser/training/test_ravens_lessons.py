"""Every lesson of Odin's Ravens can be finished by doing on the board what its texts say."""

import pytest
from playwright.sync_api import expect

from ravens.course.lessons import DRAWING, LESSONS
from ravens.engine.actions.loki import CARD_FOR
from ravens.engine.cards import CARDS
from tests.browser.pages import DESKTOP, PHONE, TOUCH, screenshot
from tests.browser.ravens.player import SETTLED, RavensPlayer
from tests.browser.shell import assert_fits
from tests.browser.training.coach import Coach


def controls_for(player, move, *, is_touch):
    """What a person presses for this move, in order."""
    action, *words = move.split()
    find = player.page.locator
    confirm = find(".rv-tray [data-do=confirm]")
    if action in ("fly", "discard"):
        return [player.card(words[0]), *([confirm] if is_touch or len(words) == 2 else [])]
    if action in ("draw", "end"):
        return [find(f"[data-do=pile][data-key={words[0]}]" if words else "[data-do=end]")]
    if action == "lay":
        return [player.target(f"lay {words[0]} {words[1]}"), confirm]
    targets = [player.target(f"card {word}" if word.isdigit() else move) for word in words]
    return [player.card(CARDS[CARD_FOR[action]]), find(f".rv-action[data-key={action}]"), *targets, confirm]


@pytest.mark.parametrize(
    "device", [{"viewport": DESKTOP}, {"viewport": PHONE, **TOUCH}], ids=["desktop", "phone"]
)
def test_every_lesson_is_finished_by_clicking(visit, device):
    page = visit("/learn/", **device)
    player, width = RavensPlayer(page), device["viewport"]["width"]
    is_touch = "has_touch" in device
    for lesson in LESSONS:
        page.goto(f"/learn/ravens/{lesson.name}/")
        coach = Coach(page)
        for number, step in enumerate(lesson.steps, 1):
            expect(coach.text).to_have_text(step.text)
            expect(page.locator(SETTLED)).to_be_visible()
            assert coach.text_fits()
            screenshot(page, f"ravens-{width}-{lesson.name}-{number}")
            for control in controls_for(player, step.move, is_touch=is_touch):
                (control.tap if is_touch else control.click)()
        expect(coach.text).to_contain_text(lesson.conclusion)
        assert coach.text_fits()
        assert_fits(page)
        screenshot(page, f"ravens-{width}-{lesson.name}-end")
    page.goto("/learn/")
    expect(page.locator(".lesson-mark.finished")).to_have_count(len(LESSONS))


def test_the_ring_round_the_next_space_leaves_its_number_readable(visit):
    page = visit("/learn/ravens/swap-slide/", viewport=PHONE)
    on_top = page.locator(".rv-mark.next + .number b")
    expect(on_top).to_have_text("10")
    assert on_top.bounding_box() == page.locator('.rv-land[data-key="card 10"] b').bounding_box()
    screenshot(page, "ravens-next-number")


def test_a_quick_draw_takes_three_steps_at_once(visit):
    page = visit(f"/learn/ravens/{DRAWING.name}/")
    player, coach = RavensPlayer(page), Coach(page)
    player.card("wheat").click()
    coach.expect_step(2)
    player.button("End turn").click()
    coach.expect_step(3)
    player.button("2 flight + 1 Loki").click()
    coach.expect_step(6)
