"""How soon a table is playable, and how soon a click shows, with 200 ms of network delay."""

import argparse
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import median
from typing import Any

import django
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.slow_line import Request, SlowLine
from tests.harness.site import Site

ROUND_TRIP_SECONDS = 0.2
TARGET_MS = 1500
READING_MS = 2000
RAVENS = {
    "row": ["forest/snow", "wheat/river", "mountain/snow", "river/forest"] * 4,
    "players": [{"hand": ["forest", "wheat"]}, {}],
}
# What is clicked first, what then sends the move, and what shows its effect.
CLICKS = {
    "ravens": ([], '.rv-held[data-card="forest"]', '.rv-raven[data-seat="0"][data-space="N1"]:not(.ghost)'),
    "catan": (
        ['.ct-target[data-place="A1:4"]'],
        '.ct-bubble [data-key="confirm"]',
        '.ct-pieces > [data-key="city A1:4"]',
    ),
}
WATCH = """(effect) => {
    window.times = {};
    addEventListener("click", (click) => (times.clicked = click.timeStamp), true);
    const look = () => {
        if (document.querySelector(effect)) times.shown ??= performance.now();
        if (document.querySelector('#match[data-version="1"]')) times.stored ??= performance.now();
        requestAnimationFrame(look);
    };
    look();
}"""
# A table is playable once the frame with the board, drawn from the socket's snapshot, has been painted.
NOTE_TIMES = """
addEventListener("click", () => (sessionStorage.clicked = Date.now()), true);
new MutationObserver((_, observer) => {
    if (!document.querySelector('#match[data-status="running"] #board > *')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.playable = Date.now())));
}).observe(document, { subtree: true, attributeFilter: ["data-status"] });
"""


@dataclass
class Visit:
    start: float
    playable: float
    requests: list[Request]
    """All that the visit requested, including the front page's."""

    @property
    def milliseconds(self) -> float:
        return (self.playable - self.start) * 1000

    @property
    def static_requests(self) -> int:
        return sum(request.path.startswith(("/static/", "/messages/")) for request in self.requests)


@contextmanager
def new_visitor(browser: Browser, line: SlowLine) -> Iterator[Page]:
    from tests.browser.pages import DESKTOP, UNHURRIED_CLICKS

    errors: list[str] = []
    with browser.new_context(base_url=line.url, viewport=DESKTOP, locale="de") as context:
        context.add_init_script(UNHURRIED_CLICKS)
        context.add_init_script(NOTE_TIMES)
        context.on("weberror", lambda failure: errors.append(failure.error.message))
        yield context.new_page()
    if errors:
        raise SystemExit(f"A script failed: {errors}")


def wait_for_table(page: Page, line: SlowLine, start: str) -> Visit:
    """`start` is a script expression for the time from which to count."""
    page.wait_for_url("**/matches/*/", wait_until="commit")
    times = page.wait_for_function(f"() => window.playable && [{start}, playable]", polling=100).json_value()
    page.wait_for_load_state("networkidle")
    if refused := [request for request in line.requests if request.status >= 400]:
        raise SystemExit(f"The site refused a request: {refused}")
    return Visit(times[0] / 1000, times[1] / 1000, list(line.requests))


def from_front_page(page: Page, line: SlowLine, game: str, reading_ms: int) -> Visit:
    line.requests.clear()
    page.goto("/")
    page.wait_for_timeout(reading_ms)
    page.locator(f'.quick-start:has(a[href="/rules/{game}/"]) [data-way="bot"]').first.click()
    return wait_for_table(page, line, "Number(sessionStorage.clicked)")


def from_link(page: Page, line: SlowLine, site: Any, game: str) -> Visit:
    from tests.browser.catan.positions import hand, midgame
    from tests.harness import prepared

    position: Any = RAVENS if game == "ravens" else midgame(hand(grain=2, ore=3))
    names = [f"player{seat}" for seat in range(len(position["players"]))]
    match_id = site.call(prepared.make_match, game, names, position)
    session = site.call(prepared.session_key, names[0])
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": line.url}])
    line.requests.clear()
    page.goto(f"/matches/{match_id}/", wait_until="commit")
    return wait_for_table(page, line, "performance.timeOrigin")


def make_move(page: Page, game: str) -> tuple[float, float]:
    """The milliseconds from a click until its effect shows, and until the server's answer is drawn."""
    first, sending, effect = CLICKS[game]
    for selector in first:
        page.click(selector)
    page.evaluate(WATCH, effect)
    page.click(sending)
    times = page.wait_for_function("() => times.shown && times.stored && times").json_value()
    return times["shown"] - times["clicked"], times["stored"] - times["clicked"]


def report(title: str, visits: list[Visit], *, timeline: bool) -> None:
    visits = sorted(visits, key=lambda visit: visit.milliseconds)
    middle = visits[len(visits) // 2]
    kilobytes = sum(request.size for request in middle.requests) / 1000
    print(
        f"  {title}: playable after {middle.milliseconds:.0f} ms "
        f"({visits[0].milliseconds:.0f} to {visits[-1].milliseconds:.0f}); "
        f"{kilobytes:.0f} KB in {len(middle.requests)} requests, "
        f"at most {max(visit.static_requests for visit in visits)} static"
    )
    for request in middle.requests if timeline else ():
        sent, answered = ((moment - middle.start) * 1000 for moment in (request.sent, request.answered))
        answer = f"{answered:6.0f} ms {request.size:7} B" if request.status else f"{'cancelled':19}"
        print(f"    {sent:6.0f} to {answer}  {request.method} {request.path[:80]}")


def measure(browser: Browser, line: SlowLine, site: Any, game: str, *, runs: int, timeline: bool) -> None:
    first, second, hasty, linked, moves = [], [], [], [], []
    for _ in range(runs):
        with new_visitor(browser, line) as page:
            first.append(from_front_page(page, line, game, READING_MS))
            # A new tab has nothing in memory, so only the browser's cache can serve it.
            again = page.context.new_page()
            page.close()
            second.append(from_front_page(again, line, game, READING_MS))
        with new_visitor(browser, line) as page:
            hasty.append(from_front_page(page, line, game, 0))
        with new_visitor(browser, line) as page:
            linked.append(from_link(page, line, site, game))
            moves.append(make_move(page, game))
    print(f"{game}:")
    report(f"first table from the front page (target: {TARGET_MS} ms)", first, timeline=timeline)
    report("the same, clicking as soon as the page has loaded", hasty, timeline=timeline)
    report("second visit (target: no static request)", second, timeline=timeline)
    report("from a link, with an empty cache", linked, timeline=timeline)
    shown, stored = map(median, zip(*moves, strict=True))
    print(f"  a click shows after {shown:.0f} ms, and the server's answer is drawn after {stored:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--game", choices=list(CLICKS), help="only this game")
    parser.add_argument("--timeline", action="store_true", help="list the requests of each median run")
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site, sync_playwright() as playwright:
        line = SlowLine(int(site.url.rpartition(":")[2]), ROUND_TRIP_SECONDS)
        browser = playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu", "--disable-background-networking"]
        )
        for game in [options.game] if options.game else CLICKS:
            measure(browser, line, site, game, runs=options.runs, timeline=options.timeline)


if __name__ == "__main__":
    main()
