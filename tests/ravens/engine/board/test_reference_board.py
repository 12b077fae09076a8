"""Unlimited Loki cards on a short row produce shapes that real matches seldom reach."""

from random import Random

import pytest

from games.chance import QuickChance
from ravens.engine.rules import RULES
from tests.ravens.engine.board.reference_board import ReferenceBoard
from tests.ravens.scenario import ROW

pytestmark = pytest.mark.slow

START = [*ROW, "forest/river", "wheat/snow"]
ACTIONS = {"forward": 4, "back": 1, "rotate": 2, "remove": 1, "swap": 2, "slide": 3, "loop": 2, "lay": 1}


@pytest.mark.parametrize("seed", range(60))
def test_the_path_locks_and_previews_agree_with_the_reference_board(seed):
    random, reference, state = Random(seed), ReferenceBoard(START), RULES.read_position({"row": START})
    for _ in range(25):
        state.turn = seat = state.turn if state.drawn else random.randrange(2)
        state.players[seat].hand[5:], state.players[seat].used[5:] = [1] * 4, [0] * 4
        legal = [move for move in RULES.legal(state, seat) if move.action in ACTIONS]
        actions = sorted({move.action for move in legal})
        (action,) = random.choices(actions, [ACTIONS[name] for name in actions])
        move = random.choice([move for move in legal if move.action == action])
        before = RULES.view(state, seat)
        RULES.apply(state, seat, move, QuickChance(random))
        if state.race > 1 or any(player.home for player in state.players):
            break
        reference.play(text := RULES.write_move(move))
        view = RULES.view(state, None)
        assert [(name, view["spaces"][name]) for name in view["players"][0]["path"]] == reference.path()
        check_locks(view, reference)
        check_preview(before, view, text)
        written = RULES.write_position(state)
        assert RULES.view(RULES.read_position(written), None) == view


def check_locks(view, reference):
    locked = reference.locked([player["raven"] for player in view["players"]])
    for number, card in enumerate(view["row"], 1):
        assert (card is None) == (reference.row_card(number) is None)
        assert bool(card and card["lock"]) == (reference.row_card(number) in locked)
    for card in view["loops"]:
        assert bool(card["lock"]) == (reference.loop_card(card["name"]) in locked)


def check_preview(before, after, text):
    if text == "loop":
        return
    preview = before["you"]["previews"][text]
    assert preview["runs"] == [player["runs"] for player in after["players"]]
    left = preview.get("left", [player["left"] for player in before["players"]])
    assert left == [player["left"] for player in after["players"]]
    path = [name for name in before["players"][0]["path"] if name not in preview.get("drops", [])]
    path[preview.get("at", 0) : preview.get("at", 0)] = preview.get("adds", [])
    if preview.get("gap") is False:
        assert [before["spaces"][name] for name in path] == list(after["spaces"].values())
    else:
        assert path == after["players"][0]["path"]
    if "to" in preview:
        assert preview["to"] == after["players"][before["turn"] ^ (text == "back")]["raven"]
    elif preview.get("gap") is not False:
        assert [p["raven"] for p in before["players"]] == [p["raven"] for p in after["players"]]
