"""Helpers for testing the match shell, using short matches of Ravens."""

import json

from playwright.sync_api import expect

from games.matches import site_time, store
from tests.harness import prepared
from tests.harness.players import Player, fresh_name

ROW = ["forest/snow", "wheat/mountain", "snow/river", "mountain/wheat"]
DEAL = {"row": ROW, "players": [{}, {}], "phase": "deal"}
"""Both seats are to draw five cards, one move each."""
FIRST_SEAT_TO_PLAY = {"row": ROW, "players": [{"hand": ["forest"]}, {"hand": ["wheat"]}]}
WHOLE_TURN = ("end", "draw flight", "draw flight", "draw flight")


def seat_two(site, position=DEAL, **settings):
    """The address of a running match, and its two players."""
    players = [Player(site, fresh_name(stem)) for stem in ("astrid", "bjorn")]
    names = [player.name for player in players]
    return f"/matches/{site.call(prepared.make_match, 'ravens', names, position, **settings)}/", *players


def run_down_the_clock(match_id, seat):
    """For `site.call`. The site's own sweep then finds the seat out of time."""

    def edit(draft):
        clock = draft.match.clocks[seat]
        draft.match.deadline = clock.free_until = clock.deadline = site_time.now()

    store.change(match_id, edit)


def state(player, address):
    return player.get(address[1:])


def match_on(page):
    """The match at which the page arrives, as the API shows it to that visitor."""
    page.wait_for_url("**/matches/*/")
    return page.request.get(f"/api/v1/matches/{page.url.split('/')[-2]}/").json()


def play(player, address, *moves):
    for move in moves:
        player.post(f"{address[1:]}moves/", move=move, version=state(player, address)["version"])


def draw_card(page):
    page.click("#board [data-do=pile][data-key=flight]")


def expect_version(page, version):
    expect(page.locator("#match")).to_have_attribute("data-version", str(version))


def expect_status(page, status):
    expect(page.locator("#match")).to_have_attribute("data-status", status)


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def choose_from_menu(page, name):
    page.click("summary[aria-label=Menu]")
    button(page.locator(".menu-items"), name).click()


def assert_fits(page, *, upright=True):
    """Assert that the page does not scroll sideways, nor vertically if `upright` is set."""
    width, height = page.evaluate("[document.body.scrollWidth, document.documentElement.scrollHeight]")
    assert width <= page.viewport_size["width"]
    assert not upright or height <= page.viewport_size["height"]


class SocketProxy:
    """A proxy between a page and its match socket, which can drop chosen frames or the connection."""

    def __init__(self, page):
        self.sent, self.lost = [], []
        self.restore()
        self._page, self._routes = page, []
        page.route_web_socket("**/ws/matches/**", self._connect)

    def cut(self):
        self.down = True
        for route in self._routes:
            route.close()
        self._routes.clear()

    def tell_page(self, **frame):
        self._routes[-2].send(json.dumps(frame))

    def restore(self):
        self.lose_sent, self.lose_received, self.down = set(), set(), False

    def wait_until(self, condition):
        # Frames pass only while Playwright is being waited on.
        while not condition():
            self._page.wait_for_timeout(20)

    def _connect(self, route):
        if self.down:
            route.close()
            return
        server = route.connect_to_server()
        self._routes += [route, server]

        def upward(text):
            self.sent.append(json.loads(text))
            if self.sent[-1]["type"] not in self.lose_sent:
                server.send(text)

        def downward(text):
            if json.loads(text)["type"] in self.lose_received:
                self.lost.append(text)
            else:
                route.send(text)

        route.on_message(upward)
        server.on_message(downward)
