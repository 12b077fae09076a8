"""What phones do differently: notifications, audio, sleep and large text. Fakes stand in for the device."""

import re

from playwright.sync_api import expect

from tests.browser.pages import screenshot
from tests.browser.shell import FIRST_SEAT_TO_PLAY, WHOLE_TURN, SocketProxy, expect_version, play, seat_two

SMALL_PHONE = {"viewport": {"width": 360, "height": 560}, "has_touch": True, "is_mobile": True}

# As on Android, only a service worker may notify. Headless Chromium has nowhere to show a notification.
ANDROID = """
window.Notification = class { static permission = "granted"; constructor() { throw new TypeError() } };
window.inFront = false;
document.hasFocus = () => inFront;
window.shown = [];
Object.assign(ServiceWorkerRegistration.prototype, {
    async showNotification(title, options) { shown.push({ ...options, close() { this.closed = true } }) },
    async getNotifications({ tag }) { return shown.filter((each) => each.tag === tag).slice(-1) },
});"""
TAP_NOTIFICATION = """async (paths) => {
    const done = [];
    WindowClient.prototype.focus = async function () { done.push(`focus ${new URL(this.url).pathname}`) };
    clients.openWindow = async (path) => done.push(`open ${path}`);
    for (const path of paths) {
        const notification = { data: { path }, close: () => done.push("close") };
        await new Promise((waitUntil) =>
            dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil })));
    }
    return done;
}"""
# As in Safari, audio starts only while a gesture is being handled.
SAFARI = """
window.notes = 0;
window.AudioContext = class extends AudioContext {
    state = "suspended";
    constructor() { super(); window.audio = this }
    resume() {
        if (!["click", "touchend"].includes(window.event?.type)) return new Promise(() => {});
        this.state = "running";
        return Promise.resolve();
    }
};
OscillatorNode.prototype.start = () => notes++;
OscillatorNode.prototype.stop = () => {};"""
CHIME = """async () => {
    const { sound } = await import("/static/frontend/js/sound.js");
    notes = 0;
    sound("chat");
    await new Promise((resolve) => setTimeout(resolve));
    return notes;
}"""
# In a sleep, `performance.now()` falls behind the date and the server's clocks by `lost`.
SLEEPER = """
window.lost = window.opened = 0;
const now = performance.now.bind(performance);
performance.now = () => now() - lost;"""
COUNT_MATCH_SOCKETS = """() => {
    const construct = (Real, [url]) => ((opened += url.includes("matches")), new Real(url));
    window.WebSocket = new Proxy(WebSocket, { construct });
}"""
# A phone's setting enlarges all text, whether its size is given in `rem` or in pixels.
DOUBLE_THE_TEXT = """() => {
    document.documentElement.style.fontSize = document.body.style.fontSize = "32px";
}"""
OFF_THE_SCREEN = """() => {
    const bar = document.querySelector("header.timber-bar"), faults = [];
    for (const menu of [null, ...bar.querySelectorAll("details")]) {
        if (menu) menu.open = true;
        for (const element of bar.querySelectorAll("a:not(.skip-link), button, summary, .prompt")) {
            const { left, right } = element.getBoundingClientRect();
            const hidden = Math.max(
                element.scrollWidth - element.clientWidth, element.scrollHeight - element.clientHeight);
            const cut = hidden > 2 && !element.matches(":has(.badge)");
            if (element.checkVisibility() && (left < 0 || right > 360 || cut)) faults.push(element.outerHTML);
        }
        if (menu) menu.open = false;
    }
    return faults;
}"""


def test_a_turn_is_notified_through_the_service_worker(site, visit):
    address, astrid, bjorn = seat_two(site, FIRST_SEAT_TO_PLAY)
    page = visit("/healthz", name=bjorn.name)
    page.add_init_script(ANDROID)
    page.goto(address)
    expect_version(page, 0)
    play(astrid, address, *WHOLE_TURN)
    page.wait_for_function("() => shown.length")
    first = page.evaluate("shown[0]")
    assert (first["body"], first["tag"], first["renotify"]) == ("It is your turn.", address, True)
    assert all(page.request.get(first[picture]).ok for picture in ("icon", "badge"))

    # The same news from a second tab is silent, and later news rings again.
    notify = """async ([path, age]) => {
        shown.at(-1).data.at = Date.now() - age;
        (await import("/static/frontend/js/site/browser-alerts.js")).notify("News", path);
        return navigator.locks.request("longhouse.notify", () => shown.at(-1).renotify);
    }"""
    assert [page.evaluate(notify, [address, age]) for age in (-60_000, 60_000)] == [False, True]

    [worker] = page.context.service_workers
    assert worker.evaluate(TAP_NOTIFICATION, [address, "/matches/other/"]) == [
        *("close", f"focus {address}", "close", "open /matches/other/")
    ]
    page.evaluate("inFront = true, dispatchEvent(new Event('focus'))")
    page.wait_for_function("() => shown.at(-1).closed")

    assert not page.reload().from_service_worker
    assert page.evaluate("navigator.serviceWorker.controller.scriptURL") == f"{site.url}/service-worker.js"
    assert page.evaluate("caches.keys()") == []


def test_audio_starts_with_a_tap_and_again_after_an_interruption(visit):
    page = visit("/healthz", **SMALL_PHONE)
    page.add_init_script(SAFARI)
    page.goto("/friends/")
    page.tap("h1")
    assert page.evaluate(CHIME) == 1
    page.evaluate("audio.state = 'interrupted'")
    assert page.evaluate(CHIME) == 0
    page.tap("h1")
    assert page.evaluate(CHIME) == 1


def test_waking_fetches_the_clocks_and_replaces_a_dead_socket(site, visit):
    address, astrid, _ = seat_two(site, FIRST_SEAT_TO_PLAY, clock="standard")
    page = visit("/healthz", name=astrid.name)
    proxy = SocketProxy(page)
    page.add_init_script(SLEEPER)
    page.goto(address)
    expect_version(page, 0)
    page.evaluate(COUNT_MATCH_SOCKETS)

    # Here the page's timer loses ten minutes, so the clock shows too much until it is fetched again.
    page.evaluate("lost = 600_000")
    page.wait_for_function("() => opened === 1")
    expect(page.locator(".seat-panel.own .seat-time")).to_have_text(re.compile(r"^\d:\d\d$"))
    expect(page.locator("#reconnecting")).to_be_hidden()

    proxy.lose_sent = {"ping"}
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function("() => opened === 2")
    assert [frame["type"] for frame in proxy.sent].count("ping") == 1


def test_the_top_bars_fit_a_small_phone_with_large_german_text(site, visit):
    address, astrid, _ = seat_two(site, FIRST_SEAT_TO_PLAY)
    visitor = visit("/healthz", locale="de-DE", **SMALL_PHONE)
    player = visit("/healthz", name=astrid.name, locale="de-DE", **SMALL_PHONE)
    views = {
        "visitor": (visitor, "/"),
        "player": (player, "/friends/"),
        "match": (player, address),
        "result": (player, address),
        "replay": (player, f"{address}replay/"),
    }
    for name, (page, path) in views.items():
        if name == "result":
            astrid.post(f"{address[1:]}resign/")
        page.goto(path)
        if path.startswith(address):
            page.wait_for_selector(".rv-board")
        page.keyboard.press("Escape")
        screenshot(page, f"top-bar-{name}")
        assert page.evaluate(OFF_THE_SCREEN) == [], name
        page.evaluate(DOUBLE_THE_TEXT)
        screenshot(page, f"top-bar-{name}-large")
        assert page.evaluate(OFF_THE_SCREEN) == [], name
