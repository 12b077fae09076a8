"""Bundles and caching as a browser meets them, on a site that also has another author's game."""

import pytest
from playwright.sync_api import expect

from tests.browser.shell import button, draw_card, expect_status, expect_version, seat_two
from tests.harness.players import fresh_name
from tests.harness.site import Site

DOWNLOADED = """() => performance.getEntriesByType("resource")
    .filter(({ name, transferSize }) => name.includes("/static/") && transferSize).map(({ name }) => name)"""
PREFETCHED = """() => JSON.parse(document.getElementById("prefetch").textContent)
    .every((address) => performance.getEntriesByName(location.origin + address).length)"""
OTHER_BOARD = """async () => {
    const address = new URL("catan/board.js", document.querySelector("[data-module]").src);
    return typeof (await import(address)).mount;
}"""
SAME_MODULE = """async () => {
    const addresses = [new URL("frontend/js/click-guard.js", document.querySelector("[data-module]").src)];
    addresses.push("/static/frontend/js/click-guard.js");
    const [hashed, plain] = await Promise.all(addresses.map((address) => import(address)));
    return [typeof plain.ignoreStrayClicks, plain.ignoreStrayClicks === hashed.ignoreStrayClicks];
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    settings = {"DJANGO_SETTINGS_MODULE": "tests.third_game.settings", "SLOW_GAME_FOLDER": str(folder)}
    with Site(folder, settings=settings) as running:
        yield running


def play_a_bot(page, ladder):
    page.locator(f"[data-ladder={ladder}] [data-way=bot]").click()
    expect_status(page, "running")


def test_a_first_table_needs_one_call_and_no_script_and_a_second_visit_no_file(visit):
    page, calls = visit("/"), []
    page.wait_for_function(PREFETCHED)
    page.on("request", lambda request: request.method == "POST" and calls.append(request.url))
    play_a_bot(page, "catan")
    assert len(calls) == 1
    downloaded = page.evaluate(DOWNLOADED)
    assert downloaded
    assert [address for address in downloaded if not address.endswith(".svg")] == []

    again = page.context.new_page()
    again.goto("/")
    again.wait_for_function(PREFETCHED)
    assert again.evaluate(DOWNLOADED) == []
    play_a_bot(again, "catan")
    assert again.evaluate(DOWNLOADED) == []


def test_another_authors_board_is_played_and_shares_the_pages_modules(visit):
    page = visit("/", name=fresh_name())
    play_a_bot(page, "pig")
    button(page, "hold").click()
    expect(page.locator("#match")).not_to_have_attribute("data-version", "0")
    expect(page.locator(".pot")).to_have_css("font-size", "40px")
    assert page.evaluate(SAME_MODULE) == ["function", True]


def test_a_board_that_cannot_be_loaded_asks_for_a_reload(visit):
    page = visit("/", name=fresh_name())
    page.add_init_script("window.reportError = () => {}")
    page.route("**/ravens.js", lambda route: route.abort())
    page.locator("[data-ladder=ravens] [data-way=bot]").click()
    expect(page.locator("#prompt")).to_have_text("The board could not be loaded. Please reload the page.")


def test_a_page_left_open_across_an_upgrade_plays_on_and_still_gets_files(site, visit):
    address, astrid, _ = seat_two(site)
    page = visit(address, name=astrid.name)
    expect_version(page, 0)
    old_bundle = page.locator("[data-module]").first.get_attribute("src")
    # Without the third game the static files differ, as they do after an upgrade. So this test comes last.
    site.webs[0].stop()
    site.environment["DJANGO_SETTINGS_MODULE"] = "config.settings"
    site.webs[0].start()
    assert old_bundle not in page.request.get("/").text()

    draw_card(page)
    expect_version(page, 1)
    assert page.evaluate(OTHER_BOARD) == "function"
    sockets = []
    page.on("websocket", lambda socket: "/matches/" in socket.url and sockets.append(socket.url))
    # This loads the new bundle beside the page's own, which must not start the page a second time.
    assert page.evaluate(SAME_MODULE) == ["function", False]
    draw_card(page)
    expect_version(page, 2)
    assert sockets == []
