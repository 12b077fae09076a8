"""Finds every control that a page can show, and presses each twice in quick succession.

If that sends something, a third press follows the answer. Both repeats are dated within half a second of
the first. Controls that differ only in a place, a number or a resource count as one kind.
"""

from itertools import count

from tests.browser.pointer import Pointer

BOARD = "#board, dialog"
# Records the clicks that get past the guard and all that the page sends, and keeps the page from leaving.
RECORDER = r"""() => {
  if (window.forgetAction) return forgetAction();
  const CONTROLS = 'button, a[href], summary, label, select, [role="button"], [role="tab"], [data-do]';
  const VARYING = /\d+|wood|brick|wool|grain|ore|forest|mountain|river|snow|wheat|north|south/g;
  const general = (text) => text.replace(/\b[A-G]\d\S*/g, "").replace(VARYING, "");
  let ravensAction = "";
  window.forgetAction = () => (ravensAction = "");
  const kindOf = (control) => {
    const keys = [];
    for (let node = control; node; node = node.parentElement)
      keys.unshift(node.dataset.key ?? node.id, node.matches("dialog") ? node.className : "");
    const name = control.matches("[data-key], [id]") ? "" : control.control?.name
      ?? (control.matches("a, .phrases *") ? "" : control.ariaLabel ?? control.textContent.trim());
    // A board's control may do something else in each phase, unless all that it does is to inform.
    if (!control.matches('.ct-status *, .ct-hexes *, [aria-disabled="true"]'))
      keys.push(control.closest("[data-phase]")?.dataset.phase);
    // The same controls compose every Loki action, and every building.
    if (control.matches('.rv-tray:has([data-do="confirm"]) *, .rv-target:not([aria-disabled="true"])'))
      keys.push(ravensAction, document.querySelector('.rv-target[aria-pressed="true"]') && "begun");
    if (control.matches(".ct-bubble *, .ct-panel *"))
      keys.push(document.querySelector(".ct-chosen")?.dataset.key);
    if (control.closest(".ct-panel")) keys.push("panel");
    if (control.querySelector(".rv-pair")) keys.push("pair");
    keys.push(control.localName, control.classList[0], name);
    keys.push(control.ariaDisabled === "true" && "disabled", control.ariaPressed === "true" && "chosen");
    return general(keys.filter(Boolean).join(" "));
  };
  const frame = () => new Promise(requestAnimationFrame);
  // An invisible page still takes clicks, and is not painted, which saves most of the time.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 !important; backdrop-filter: none !important; }");
  document.adoptedStyleSheets = [sheet];
  let [clicks, sent, unanswered] = [[], [], 0];

  document.addEventListener("click", (event) => {
    ravensAction = event.target.closest(".rv-action")?.dataset.key ?? ravensAction;
    if (event.target.closest(".rv-held")) ravensAction = "";
    // The guard leaves text fields alone, so that a double click selects a word.
    if (event.target.matches("textarea, input:read-write") && !clicks.at(-1)?.label) return;
    // A label passes its click on to its field.
    const repeatable = event.target.closest("[data-repeatable]") !== null;
    const label = event.target.closest("label") !== null;
    if (event.isTrusted && !clicks.at(-1)?.label) clicks.push({ repeatable, label });
    else if (clicks.length) clicks.at(-1).label = false;
  }, true);
  navigation.addEventListener("navigate", (event) => {
    if (event.destination.sameDocument) return;
    sent.push(`open ${event.destination.url}`);
    event.preventDefault();
  });
  addEventListener("move", ({ detail }) => sent.push(detail));
  const request = fetch;
  window.fetch = (url, options) => {
    // The page marks notices as read by itself, whenever they come.
    const writes = (options?.method ?? "GET") !== "GET" && !`${url}`.endsWith("/inbox/read/");
    if (writes) sent.push(`${options.method} ${url}`);
    unanswered++;
    // The page needs a moment more to read the reply and to draw it.
    const response = request(url, options);
    response.then((reply) => reply.clone().text()).catch(() => {}).then(frame).then(() => unanswered--);
    return response;
  };

  const busy = () =>
    unanswered || document.querySelector('.sending, .rv-board[data-waiting], .ct-board[aria-busy="true"]');
  window.recorded = async (scope) => {
    const start = performance.now();
    do {
      await window.answerMoves?.();
      if (performance.now() - start > 60_000) throw new Error(`Still busy after sending: ${sent}`);
      await frame();
    } while (busy());
    if (sent.length) await frame();
    const result = { clicks, sent, shown: reachable(scope) };
    [clicks, sent] = [[], []];
    return result;
  };
  const pointOn = (control) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    return [[0.5, 0.5], [0.25, 0.2], [0.75, 0.8]]
      .map(([x, y]) => ({ x: left + width * x, y: top + height * y }))
      .find(({ x, y }) => document.elementFromPoint(x, y)?.closest(CONTROLS) === control);
  };
  const reachable = (scope) => {
    for (const toast of document.querySelectorAll(".toasts > :not(:has(button, a))")) toast.remove();
    const found = {};
    for (const control of document.querySelectorAll(CONTROLS)) {
      if (!control.closest(scope) || control.matches(":disabled, select")) continue;
      if (!control.checkVisibility()) continue;
      const kind = kindOf(control);
      if (found[kind]) continue;
      if (!pointOn(control) && !control.closest("#board")) control.scrollIntoView({ block: "nearest" });
      if (pointOn(control)) found[kind] = control;
    }
    window.aimAt = (kind) => {
      // The page may have drawn the control anew.
      if (!found[kind].isConnected && reachable(scope).includes(kind)) return aimAt(kind);
      if (!pointOn(found[kind])) found[kind].scrollIntoView({ block: "nearest" });
      return [pointOn(found[kind]), found[kind].matches("[data-repeatable]")];
    };
    return Object.keys(found);
  };
}"""


class EveryControl:
    def __init__(self, page, gesture):
        self.page = page
        self.pressed = set()
        self._press = getattr(Pointer(page), gesture)
        self._times = count(0, 10)

    def explore(self, restore, scope):
        """Presses each new kind of control within `scope`, and returns all that the page sent.

        `restore` sets the situation up afresh.
        """
        self._restore, self._scope = restore, scope
        self._start_again()
        # For each kind, the presses that brought it up, and all the presses that came before it.
        ways = {kind: ([], []) for kind in self._shown}
        sent = []
        while waiting := [kind for kind in ways if kind not in self.pressed]:
            # The newest first, so that a panel is explored before another control closes it.
            kind = ([kind for kind in waiting if kind in self._shown] or waiting)[-1]
            self.pressed.add(kind)
            if kind not in self._shown and not self._reach(kind, *ways[kind]):
                continue
            point, _ = self.page.evaluate("(kind) => aimAt(kind)", kind)
            if not point:
                # Something has covered it since the last look, so it waits for another turn.
                self.pressed.remove(kind)
                self._look()
                continue
            sent += self._press_thrice(kind, point)
            if self._moved_on:
                # What the page shows now belongs to another situation.
                self._shown = []
            way = [*ways[kind][0], kind], list(self._history)
            ways |= {new: way for new in self._shown if new not in ways}
        return sent

    def _start_again(self):
        self._restore()
        self.page.evaluate(RECORDER)
        self._history, self._moved_on = [], False
        self._look()

    def _look(self):
        seen = self.page.evaluate("(scope) => recorded(scope)", self._scope)
        self._shown = seen["shown"]
        return seen

    def _reach(self, wanted, short_way, long_way):
        """False for a control that is gone for good, as when a setting has been switched."""
        if not self._moved_on and self._scope != BOARD:
            # This often saves loading the page again.
            self.page.keyboard.press("Escape")
            self._look()
            if self._retrace(short_way, wanted):
                return True
        for way in (short_way, long_way):
            self._start_again()
            if self._retrace(way, wanted):
                return True
        assert self._scope != BOARD, f"Not reached again: {wanted}"
        return False

    def _retrace(self, way, wanted):
        for kind in way:
            if wanted not in self._shown and kind in self._shown:
                point, repeatable = self.page.evaluate("(kind) => aimAt(kind)", kind)
                for _ in range((3 if repeatable else 1) if point else 0):
                    self._press(point, at=next(self._times))
                self._history.append(kind)
                self._look()
        return wanted in self._shown

    def _press_thrice(self, kind, point):
        start = next(self._times)
        self._press(point, at=start)
        self._press(point, at=start + 0.15, count=2)
        early = self._look()
        late = {"clicks": [], "sent": []}
        if early["sent"] or early["clicks"][1:]:
            self._press(point, at=start + 0.3, count=2)
            late = self._look()

        repeats = [*early["clicks"], *late["clicks"]][1:]
        assert early["clicks"], f"The first press was lost: {kind}"
        assert all(click["repeatable"] for click in repeats), f"A repeat got through: {kind}"
        assert not late["sent"], f"A repeat sent something: {kind}"
        assert not (repeats and early["sent"]), f"A repeatable control sent something: {kind}"
        self._history.append(kind)
        self._moved_on |= any(not sent.startswith("open ") for sent in early["sent"])
        return early["sent"]
