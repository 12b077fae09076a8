"""Positions from seeded random play, and a page that shows any of them without a match on the server."""

from random import Random

from games.chance import QuickChance
from ravens.engine.rules import RULES
from tests.browser.ravens import player as ravens

# Replaces the page's board with one whose state a test sets through `show`.
MOUNT = """async () => {
  const { RavensBoard } = await import("/static/ravens/js/ravens-board.js");
  const standings = [0, 1].map(() => document.createElement("div"));
  const host = {
    pace: () => 0, prompt() {}, name: (seat) => ["Astrid", "Bjorn Ironside"][seat], guided: true,
    standing: (seat) => standings[seat],
  };
  window.board = new RavensBoard(host);
  document.getElementById("board").replaceChildren(board.element);
  window.show = ({ view, legal, seat }, choice = {}) => {
    board.match = { id: "random", view, legal, seat, status: "running", version: 0, to_act: [seat] };
    board.choice = choice;
    board.draw(0);
  };
}"""


def open_board(site, visit, **options):
    page = ravens.sit(
        site, visit, {"row": ["forest/snow", "wheat/river"], "players": [{}, {}]}, **options
    ).page
    page.evaluate(MOUNT)
    return page


def random_states(seed):
    """Each state of one match with its acting seat. Slides and loops are preferred, so that they meet."""
    random = Random(seed)
    chance = QuickChance(random)
    state = RULES.start(2, {}, chance)
    while seats := RULES.to_act(state):
        yield state.copy(), seats[0]
        legal = RULES.legal(state, seats[0])
        moves = [move for move in legal if move.action in ("slide", "loop")] * (random.random() < 0.7)
        action = random.choice(sorted({move.action for move in moves or legal}))
        RULES.apply(state, seats[0], random.choice([move for move in legal if move.action == action]), chance)


def shown_to(state, seat):
    return {"view": RULES.view(state, seat), "legal": RULES.legal_texts(state, seat), "seat": seat}
