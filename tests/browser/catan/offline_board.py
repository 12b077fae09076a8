"""A board on a real match page that is fed states by the test, so that one page can show hundreds of them."""

from catan.engine import RULES
from tests.browser.catan.player import prepare, sit
from tests.browser.catan.positions import midgame

MOUNT = """async () => {
    const entry = document.querySelector('link[href$="catan/board.js"]').href;
    window.catanModule = (path) => import(new URL(`js/${path}.js`, entry));
    const { mount } = await import(entry);
    window.host = {
        play: async () => false,
        prompt() {}, explain() {}, sound() {}, askForTime() {},
        name: (seat) => `Player ${seat}`,
        standing: () => document.createElement("div"),
        badge: () => document.createElement("span"),
        pace: () => 0,
        orders: { has: () => false },
        timeLeft: () => null,
        history: async () => [],
        setting: () => false,
    };
    window.freshBoard = async () => {
        const root = document.getElementById("board");
        root.replaceChildren();
        return mount(root, host);
    };
}"""


def open_offline_board(site, visit, position=None, **options):
    """A page with the globals `freshBoard()`, `catanModule(path)` and `host`."""
    match, names = prepare(site, position or midgame())
    page = sit(visit, match, names[0], **options).page
    page.evaluate(MOUNT)
    return page


def as_match(state, seat, version=0):
    """What the shell gives a board."""
    return {
        "id": "offline",
        "status": "running",
        "version": version,
        "seat": seat,
        "view": RULES.view(state, seat),
        "legal": [] if seat is None else RULES.legal_texts(state, seat),
        "to_act": list(RULES.to_act(state)),
        "seats": [{"name": f"Player {other}", "level": None} for other in state.seats],
    }


def events_seen(step, seat, version=1):
    return [{**event.seen_by(seat), "n": version} for event in step.events]
