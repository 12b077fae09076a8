"""A real board whose moves go straight to the game's engine, so that one page can start again many times."""

import json
from random import Random

from games.catalogue import find_game
from games.core.notation import play_line, read_line

# The host announces each move with a `move` event, and holds the answer back until `answerMoves()`.
HOST = """async (game) => {
  const { mount } = await import(`/static/${game}/board.js`);
  const waiting = [];
  let board;
  window.answerMoves = async () => {
    while (waiting.length) {
      const { move, settle } = waiting.shift();
      const { match, events } = JSON.parse(await playInEngine(move));
      await board.animate(events, match);
      board.render(match);
      settle(true);
    }
  };
  window.startBoard = async (text) => {
    const { match, events } = JSON.parse(text);
    localStorage.clear();
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
    const old = document.getElementById("board");
    const root = old.cloneNode();
    old.replaceWith(root);
    const orders = new Set();
    board = await mount(root, {
      play: (move) => new Promise((settle) => {
        dispatchEvent(new CustomEvent("move", { detail: move }));
        waiting.push({ move, settle });
      }),
      prompt() {}, explain() {}, sound() {}, askForTime() {},
      name: (seat) => `Player ${seat}`,
      standing: () => document.createElement("div"),
      badge: () => document.createElement("span"),
      pace: () => 0,
      orders: {
        has: (name) => orders.has(name),
        set: async (name, on) => void orders[on ? "add" : "delete"](name),
      },
      timeLeft: () => null,
      history: async () => events,
      setting: () => false,
      guided: true,
    });
    board.render(match);
    await new Promise(requestAnimationFrame);
  };
}"""


class EngineBoard:
    """Replaces the board of a match page. The viewer has seat 0."""

    def __init__(self, page, game):
        self.page = page
        self.rules = find_game(game).rules
        page.expose_function("playInEngine", lambda move: self._update(self._play(f"0 {move}")))
        page.evaluate(HOST, game)

    def start(self, position, *lines):
        self.state, self.version, self.random = self.rules.read_position(position), 0, Random(1)
        events = [event for line in lines for event in self._play(line)]
        self.page.evaluate("(text) => startBoard(text)", self._update(events))

    def _play(self, line):
        events = []
        self.state, _ = play_line(self.rules, self.state, read_line(line), self.random, events)
        self.version += 1
        return [{**event.seen_by(0), "n": self.version} for event in events]

    def _update(self, events):
        rules, state = self.rules, self.state
        match = {
            "id": "engine",
            "status": "running",
            "version": self.version,
            "seat": 0,
            "view": rules.view(state, 0),
            "legal": rules.legal_texts(state, 0),
            "to_act": list(rules.to_act(state)),
            "seats": [{"name": f"Player {seat}", "level": None} for seat in range(len(rules.points(state)))],
        }
        return json.dumps({"match": match, "events": events})
