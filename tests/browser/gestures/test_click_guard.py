"""The click guard's rules, on controls that the test adds to an ordinary page."""

import pytest

from tests.browser.pointer import DEVICES, Pointer

# `draw` shows a row of buttons, 100 px each. A button's `then` is the row that its click draws.
BUTTONS = """async () => {
  const { html } = await import("/static/frontend/js/dom.js");
  const { patch } = await import("/static/frontend/js/patch.js");
  const style = { position: "fixed", inset: "0", "z-index": 99, background: "white" };
  window.stage = html("div", { style });
  document.body.append(stage);
  window.pressed = [];
  window.draw = (row) => patch(stage, row.map(({ label, then, place = 0, tag = "button", ...attributes }) => {
    const style = { position: "absolute", left: `${place * 100}px`, top: 0, width: "100px", height: "100px" };
    const element = html(tag, { ...attributes, style }, label);
    element.onclick = () => pressed.push(label) && then && draw(then);
    return element;
  }));
  window.drawn = () => new Promise((resolve) => requestAnimationFrame(() => resolve(Date.now() / 1000)));
  // Long enough for the guard to stop taking changes for the effect of the last click.
  window.rest = () => new Promise((resolve) => setTimeout(resolve, 1050));
}"""
FIRST, SECOND = {"x": 50, "y": 50}, {"x": 150, "y": 50}


class Buttons:
    def __init__(self, visit, gesture):
        self.page = visit("/accounts/login/", **DEVICES[gesture])
        self.page.evaluate(BUTTONS)
        self.pointer = Pointer(self.page)
        self.press = getattr(self.pointer, gesture)

    def draw(self, *row):
        self.pointer.start += 10
        return self.page.evaluate("(row) => (draw(row), drawn())", list(row))

    def pressed(self):
        return self.page.evaluate("drawn().then(drawn).then(() => pressed.splice(0))")


@pytest.fixture(params=DEVICES)
def buttons(request, visit):
    return Buttons(visit, request.param)


def test_second_clicks(buttons):
    def twice(*row, at=0.2, point=FIRST):
        buttons.draw(*row)
        buttons.press(FIRST)
        buttons.press(point, at=at)
        return buttons.pressed()

    offer = {"label": "Offer", "then": [{"label": "Withdraw"}]}
    more = {"label": "More 1", "data-repeatable": True}
    assert twice(offer) == ["Offer"]
    assert twice(offer, point={"x": 57, "y": 55}) == ["Offer"]
    assert twice(offer, at=0.7) == ["Offer", "Withdraw"]
    assert twice({"label": "Same"}) == ["Same"]
    assert twice({**more, "then": [{**more, "label": "More 2"}]}) == ["More 1", "More 2"]
    assert twice({**more, "then": [{**more, "label": "Less 2"}]}) == ["More 1"]
    assert twice({"label": "Left"}, {"label": "Right", "place": 1}, point=SECOND) == ["Left", "Right"]
    assert twice({"label": "Field", "tag": "input"}) == ["Field", "Field"]

    buttons.draw({"label": "Box", "tag": "input", "type": "checkbox"})
    buttons.press(FIRST)
    buttons.press(FIRST, at=0.2)
    assert buttons.pressed() == ["Box"]
    assert buttons.page.evaluate("stage.firstChild.checked")


def test_a_control_that_has_just_appeared_ignores_a_click(buttons):
    def after_change(before, after, wait=0.1):
        buttons.draw(*before)
        buttons.page.evaluate("rest()")
        buttons.pointer.start = buttons.draw(*after)
        buttons.press(FIRST, at=wait)
        return buttons.pressed()

    end, accept = {"label": "End", "data-key": "end"}, {"label": "Accept", "data-meaning": "1 ore"}
    assert after_change([end], [end, accept]) == []
    assert after_change([end, accept], [end]) == []
    assert after_change([accept], [{**accept, "data-meaning": "2 ore"}]) == []
    assert after_change([end], [end, {**accept, "place": 1}]) == ["End"]
    assert after_change([end], [end, accept], wait=30) == ["Accept"]


def test_a_control_that_was_pushed_under_the_pointer_ignores_a_click(buttons):
    buttons.draw({"label": "Join"})
    buttons.page.evaluate("stage.firstChild.style.position = 'static'; rest()")
    buttons.pointer.start = buttons.page.evaluate("stage.prepend('A new line of text'), drawn()")
    buttons.press(SECOND, at=0.1)
    assert buttons.pressed() == []
    buttons.press(SECOND, at=30)
    assert buttons.pressed() == ["Join"]


def test_what_the_players_own_click_brings_up_elsewhere_works_at_once(buttons):
    buttons.draw({"label": "Card", "then": [{"label": "Action", "place": 1}]})
    buttons.page.evaluate("rest()")
    buttons.pointer.start = buttons.page.evaluate("drawn()")
    buttons.press(FIRST)
    buttons.press(SECOND, at=0.15)
    assert buttons.pressed() == ["Card", "Action"]


def test_held_keys_and_text_selection(visit):
    buttons = Buttons(visit, "click")
    page = buttons.page

    def hold(key, button):
        buttons.draw(button)
        page.evaluate("stage.firstChild.focus()")
        for _ in range(3):
            page.keyboard.down(key)
        page.keyboard.up(key)
        return buttons.pressed()

    for key in ("Enter", "Space"):
        assert hold(key, {"label": "End", "then": [{"label": "Draw"}]}) == ["End"]
    assert hold("Enter", {"label": "More", "data-repeatable": True}) == ["More"] * 3
    hold("Space", {"label": "", "tag": "input"})
    assert page.evaluate("stage.firstChild.value") == "   "

    buttons.draw({"label": "Longhouse", "tag": "div"})
    for count in (1, 2):
        buttons.press({"x": 20, "y": 10}, at=count / 10, count=count)
    assert page.evaluate("getSelection().toString()") == "Longhouse"


def test_a_second_click_does_nothing_on_the_page_that_the_first_opened(buttons):
    page = buttons.page
    buttons.draw({"label": "Link", "tag": "a", "href": "/accounts/signup/"})
    with page.expect_navigation():
        buttons.press(FIRST)
    page.evaluate(BUTTONS)
    page.evaluate("draw([{label: 'Next page'}])")
    buttons.press(FIRST, at=0.3)
    assert buttons.pressed() == []
    buttons.press(FIRST, at=2)
    assert buttons.pressed() == ["Next page"]


def test_a_board_may_judge_second_clicks_itself(buttons):
    buttons.page.evaluate("""async () => {
      const { ignoreStrayClicks } = await import("/static/frontend/js/click-guard.js");
      ignoreStrayClicks(stage, ({ target, follows }) => follows(".panel") && target.matches(".end"));
    }""")
    for name, expected in (("end", ["Buy"]), ("other", ["Buy", "Next"])):
        buttons.draw(
            {"label": "Buy", "class": "panel", "data-key": "buy", "then": [{"label": "Next", "class": name}]}
        )
        buttons.press(FIRST)
        buttons.press(FIRST, at=0.2)
        assert buttons.pressed() == expected
