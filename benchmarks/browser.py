"""A table's first load, and how soon a click shows, with 200 ms of network delay."""

import asyncio
import os
import shutil
import tempfile
import threading
from contextlib import suppress
from statistics import median
from typing import Any

import django
from playwright.sync_api import Browser, sync_playwright

from tests.harness.processes import free_port
from tests.harness.site import Site

ONE_WAY_SECONDS = 0.1
RUNS = 5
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
LOADED = """() => {
    const all = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
    return [all.reduce((sum, entry) => sum + entry.transferSize, 0) / 1000, all.length];
}"""


async def pass_on_late(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    loop = asyncio.get_running_loop()

    def deliver(data: bytes) -> None:
        if not writer.is_closing():
            writer.write(data)

    with suppress(OSError):
        while data := await reader.read(2**16):
            loop.call_later(ONE_WAY_SECONDS, deliver, data)
    loop.call_later(ONE_WAY_SECONDS, writer.close)


async def slow_line(port: int, to_port: int) -> None:
    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        from_site, to_site = await asyncio.open_connection("127.0.0.1", to_port)
        await asyncio.gather(pass_on_late(reader, to_site), pass_on_late(from_site, writer))

    await (await asyncio.start_server(connect, "127.0.0.1", port)).serve_forever()


def measure(browser: Browser, site: Any, url: str, game: str) -> list[float]:
    from tests.browser.catan.positions import hand, midgame
    from tests.browser.pages import UNHURRIED_CLICKS
    from tests.harness import prepared

    position: Any = RAVENS if game == "ravens" else midgame(hand(grain=2, ore=3))
    names = [f"player{seat}" for seat in range(len(position["players"]))]
    match_id = site.call(prepared.make_match, game, names, position)
    first, sending, effect = CLICKS[game]
    with browser.new_context(viewport={"width": 1366, "height": 768}, locale="de") as context:
        context.add_cookies(
            [{"name": "sessionid", "value": site.call(prepared.session_key, names[0]), "url": url}]
        )
        context.add_init_script(UNHURRIED_CLICKS)
        page = context.new_page()
        page.goto(f"{url}/matches/{match_id}/")
        page.wait_for_selector([*first, sending][0])
        playable = page.evaluate("performance.now()")
        page.wait_for_load_state("networkidle")
        loaded = page.evaluate(LOADED)
        for selector in first:
            page.click(selector)
        page.evaluate(WATCH, effect)
        page.click(sending)
        times = page.wait_for_function("() => times.shown && times.stored && times").json_value()
    return [*loaded, playable, times["shown"] - times["clicked"], times["stored"] - times["clicked"]]


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    program, port = shutil.which("chromium-headless-shell") or shutil.which("chromium"), free_port()
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site, sync_playwright() as playwright:
        line = slow_line(port, int(site.url.rpartition(":")[2]))
        threading.Thread(target=asyncio.run, args=(line,), daemon=True).start()
        browser = playwright.chromium.launch(
            executable_path=program, args=["--disable-background-networking"]
        )
        for game in CLICKS:
            runs = [measure(browser, site, f"http://127.0.0.1:{port}", game) for _ in range(RUNS)]
            size, requests, playable, shown, stored = map(median, zip(*runs, strict=True))
            print(
                f"{game}: {size:.0f} KB in {requests:.0f} requests, playable after {playable:.0f} ms; "
                f"a click shows after {shown:.0f} ms and is confirmed after {stored:.0f} ms"
            )


if __name__ == "__main__":
    main()
