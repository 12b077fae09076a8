"""The DOM patcher that the boards draw with, on a page with the site's content security policy."""

import pytest

SETUP = """async () => {
    Object.assign(window, await import("/static/frontend/js/dom.js"));
    Object.assign(window, await import("/static/frontend/js/patch.js"));
    window.root = document.body.appendChild(html("div", { id: "root" }));
    window.buttons = (keys) => [...keys].map((key) => html("button", { "data-key": key }, key));
}"""


@pytest.fixture
def page(visit):
    page = visit("/rules/ravens/")
    page.evaluate(SETUP)
    return page


def test_any_sequence_of_patches_ends_like_a_fresh_drawing(page):
    differences = page.evaluate("""() => {
        let seed = 1;
        const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
        const pick = (...choices) => choices[below(choices.length)];
        const children = (depth) => Array.from({ length: below(5) }, () => {
            if (!depth || !below(4)) return new Text(pick("a", "b", "<i>"));
            const attributes = { "data-key": pick(null, "x", "y", "z"), title: pick(null, "t", "u") };
            return pick(html, svg)(pick("a", "g"), attributes, children(depth - 1));
        });
        return Array.from({ length: 300 }).flatMap(() => {
            const wanted = children(3);
            const fresh = html("div", { id: "root" }, wanted.map((node) => node.cloneNode(true)));
            patch(root, [null, ...wanted, false]);
            return root.isEqualNode(fresh) ? [] : [[root.innerHTML, fresh.innerHTML]];
        });
    }""")
    assert differences == []


def test_an_element_keeps_its_focus_and_animation_when_its_siblings_change(page):
    kept = page.evaluate("""() => {
        patch(root, buttons("abc"));
        const b = root.children[1];
        b.focus();
        const animation = b.animate({ opacity: [0, 1] }, 600_000);
        return ["bcd", "xyb"].map((keys) => {
            patch(root, buttons(keys));
            return [root.textContent, document.activeElement.textContent, b.getAnimations()[0] === animation];
        });
    }""")
    assert kept == [["bcd", "b", True], ["xyb", "b", True]]


def test_a_click_survives_a_patch_and_runs_the_newest_handler(page):
    draw = """(version) => {
        const button = html("button", { "data-key": "go" }, `Version ${version}`);
        button.onclick = () => (window.ran = version);
        patch(root, [button]);
    }"""
    page.evaluate(draw, 1)
    page.hover("#root button")
    page.mouse.down()
    page.evaluate(draw, 2)
    page.mouse.up()
    assert page.evaluate("window.ran") == 2


def test_styles_of_html_and_svg_elements_change_despite_the_content_security_policy(page):
    opacities = page.evaluate("""() => [{ opacity: 0.25 }, { opacity: 0.5 }, null].map((style) => {
        patch(root, [html("p", { style }), svg("svg", {}, svg("circle", { style }))]);
        return [...root.querySelectorAll("p, circle")].map((element) => getComputedStyle(element).opacity);
    })""")
    assert opacities == [["0.25", "0.25"], ["0.5", "0.5"], ["1", "1"]]
