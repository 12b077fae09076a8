"""Every lesson can be finished by every accepted move, and what its texts say really happens."""

from functools import cache

import pytest

from catan.course.lessons import LESSONS
from catan.engine import RULES
from catan.engine.catastrophes.effects import CATASTROPHES
from games.core.lessons import OtherMove, play_lesson

BY_NAME = {lesson.name: lesson for lesson in LESSONS}
LONGEST_TEXT = 222


def state_after(lesson, moves):
    return play_lesson(RULES, lesson, moves)[-1][-1].state if moves else RULES.read_position(lesson.position)


def is_accepted(lesson, moves):
    try:
        play_lesson(RULES, lesson, moves)
    except OtherMove:
        return False
    return True


@cache
def ways_through(name):
    """Each sequence of moves that finishes the lesson. No accepted move may lead to a dead end."""
    lesson, ways = BY_NAME[name], [[]]
    for step in lesson.steps:
        longer = []
        for way in ways:
            state = state_after(lesson, way)
            assert list(RULES.ready_seats(state)) == [lesson.seat]
            moves = RULES.legal_texts(state, lesson.seat) if step.also else [step.move]
            accepted = [move for move in moves if is_accepted(lesson, [*way, move])]
            assert step.move in accepted, f"“Show me” fails after {way}"
            longer += [[*way, move] for move in accepted]
        ways = longer
    return ways


class Stage:
    """The game after a number of steps, with the events of the last one."""

    def __init__(self, lesson, moves):
        state = state_after(lesson, moves)
        self.position = RULES.write_position(state)
        self.view = RULES.view(state, lesson.seat)
        self.hexes, self.players = self.position["hexes"], self.position["players"]
        self.me, self.points = self.players[0], RULES.points(state)
        self.hand = self.me["hand"]
        played = play_lesson(RULES, lesson, moves)[-1] if moves else []
        self.events = [event.revealed() for move in played for event in move.events]

    def all(self, kind):
        return [event for event in self.events if event["type"] == kind]

    @property
    def rolls(self):
        return [sum(event["dice"]) for event in self.all("roll")]

    @property
    def income(self):
        gains = [gain for event in self.all("produce") for gain in event["gains"] if gain["seat"] == 0]
        return [(gain["hex"], gain["resource"], gain["count"]) for gain in gains]

    @property
    def catastrophe(self):
        """Its name, the second roll, and why each picked hex was spared."""
        [event] = self.all("catastrophe")
        return event["catastrophe"], sum(event["dice"]), {at["hex"]: at["reason"] for at in event["hexes"]}

    def loss(self, seat):
        [loss] = [loss for loss in self.all("damage")[0]["losses"] if loss["seat"] == seat]
        return {key: lost for key, lost in loss.items() if lost and key != "seat"}


def stages(name):
    lesson = BY_NAME[name]
    for way in ways_through(name):
        yield [Stage(lesson, way[:steps]) for steps in range(len(way) + 1)]


@pytest.mark.parametrize("lesson", LESSONS, ids=list(BY_NAME))
def test_a_lesson_is_short_and_can_be_finished_after_every_accepted_move(lesson):
    assert [step.move for step in lesson.steps] in ways_through(lesson.name)
    assert 2 <= len(lesson.steps) <= 7
    assert max(map(len, (lesson.conclusion, *(step.text for step in lesson.steps)))) <= LONGEST_TEXT


def test_the_lessons_show_every_catastrophe_and_use_every_button_of_the_build_bar():
    assert {catastrophe.name for catastrophe in CATASTROPHES} <= set(BY_NAME)
    verbs = {step.move.split()[0] for lesson in LESSONS for step in lesson.steps}
    assert verbs >= {"road", "settle", "city", "buy", "irrigate", "afforest", "vaccinate", "dike"}


def test_placing():
    for _, _, _, second, _, rolled in stages("placing"):
        assert {"wood", "wool"} <= set(second.hand)
        assert rolled.income == [("D4", "ore", 1)]
        assert rolled.players[1]["hand"]["ore"] == 2


def test_building():
    for _, rolled, _, settled, waited, last in stages("building"):
        assert rolled.income == [("B2", "wood", 1)]
        assert all(settled.view["you"]["unavailable"].values())
        assert waited.rolls == [6, 9, 6]
        assert last.points[0] == 4


def test_trading():
    for _, bank, harbour, _, agreed, _, asked, last in stages("trading"):
        assert [stage.all("bank")[0]["give"] for stage in (bank, harbour)] == [{"wood": 4}, {"wool": 2}]
        assert agreed.hand == {"grain": 2, "ore": 3}
        assert (set(asked.hand), last.hand["ore"]) == ({"wood"}, 1)


def test_the_robber():
    for start, seven, discarded, robbed, _ in stages("robber"):
        assert (sum(start.hand.values()), seven.position["owed"]) == (9, [4, 0, 0])
        assert (discarded.hand["grain"], discarded.hand["ore"], robbed.hand["ore"]) == (2, 2, 3)
        assert robbed.position["robber"] not in {"B2", "C2", "C3", "C4", "D4"}


def test_development_cards():
    lesson = BY_NAME["development-cards"]
    for way in {way[1]: way for way in ways_through(lesson.name)}.values():
        start, knight, robbed, bought, _, free, _, last = (Stage(lesson, way[:steps]) for steps in range(8))
        assert knight.points[0] == start.points[0] + 2
        assert robbed.income == [("D4", "ore", 1)]
        assert bought.view["you"]["unplayable"].keys() == {"roadbuilding"}
        assert (len(last.me["roads"]), last.hand) == (4, free.hand)


def test_the_flood():
    for start, flood, _, _, missed in stages("flood"):
        assert (start.hexes["B2"], start.hexes["D5"]) == ("forest 4", "pasture 4")
        assert flood.catastrophe == ("flood", 4, {"B2": None, "D5": "inland"})
        assert flood.loss(0) == {"settlements": ["A1:4"], "roads": ["A1:5", "B1:3"]}
        assert "B2" not in flood.hexes
        assert missed.catastrophe == ("flood", 7, {})


def test_dikes():
    for start, first, risen, paid in stages("dikes"):
        assert first.view["dikes_needed"]["B3"] == 1
        assert risen.hexes["B3"] == "fields 8"
        assert risen.view["players"][0]["pieces"] == start.view["players"][0]["pieces"]
        assert ("B3", "grain", 1) in paid.income


def test_the_drought():
    for _, drought, waited, traded, _ in stages("drought"):
        assert drought.income == [("B2", "wood", 1)]
        assert drought.catastrophe == ("drought", 9, {"C4": None, "E2": None})
        assert (drought.hexes["C4"], drought.hexes["E2"]) == ("fields", "forest")
        assert (waited.rolls, waited.income) == ([9, 9, 8], [("C2", "wool", 1)])
        assert traded.all("bank")[0]["give"] == {"wool": 2}


def test_irrigation():
    for start, joined, irrigated, paid in stages("irrigation"):
        assert ["C4" in stage.view["you"]["watered"] for stage in (start, joined)] == [False, True]
        assert irrigated.hexes["C4"] == "fields 10"
        assert paid.income == [("C4", "grain", 2)]


def test_the_desert():
    for start, irrigated, rolled, _ in stages("desert"):
        assert (start.hexes["D2"], irrigated.hexes["D2"]) == ("desert", "gold 9")
        assert (rolled.position["phase"], rolled.position["owed"]) == ("gold", [1, 0, 0])


def test_the_earthquake():
    for start, shaken, _, again in stages("earthquake"):
        assert shaken.income == [("D4", "ore", 2)]
        assert (shaken.catastrophe[:2], shaken.loss(0)) == (("earthquake", 5), {"downgraded": ["C3:4"]})
        assert shaken.points[0] == start.points[0] - 1
        assert (again.catastrophe[:2], again.loss(2)) == (("earthquake", 11), {"cities": ["E4:6"]})


def test_the_volcano():
    for start, erupted, joined, irrigated in stages("volcano"):
        assert start.view["players"][0]["road_length"] == 5
        assert erupted.catastrophe == ("volcano", 6, {"D4": None, "F3": "terrain"})
        assert [stage.position["longest_road"] for stage in (start, erupted, joined)] == [0, None, 0]
        assert (erupted.hexes["D4"], irrigated.hexes["D4"]) == ("mountains", "mountains 5")


def test_the_tornado():
    for _, settled, struck, rolled, _, _ in stages("tornado"):
        assert settled.hand == {"wood": 2}
        assert struck.catastrophe == ("tornado", 4, {"B2": None, "D5": None})
        assert struck.loss(0) == {"roads": ["B2:7"], "cards": {"wood": 2}}
        assert struck.loss(2) == {"cards": {"wood": 2}}
        assert rolled.income == [("B2", "brick", 1)]


def test_afforestation():
    for _, planted, irrigated, paid in stages("afforestation"):
        assert (planted.hexes["B2"], irrigated.hexes["B2"], irrigated.hand) == ("forest", "forest 6", {})
        assert ("B2", "wood", 1) in paid.income


def test_the_epidemic():
    for _, built, struck, _ in stages("epidemic"):
        assert not any("epidemic" in built.view["hexes"][name]["threats"] for name in ("B2", "C2"))
        assert struck.catastrophe == ("epidemic", 6, {"D4": None, "F3": "coastal"})
        assert struck.loss(1) == {"cities": ["D3:4"]}
        assert struck.points == [built.points[0], built.points[1] - 2, built.points[2]]


def test_vaccination():
    for _, _, struck, last in stages("vaccination"):
        assert struck.loss(0) == {"markers": ["C3:4"], "saved": ["C3:4"]}
        assert struck.loss(1) == {"cities": ["D3:4"]}
        assert last.me["vaccinated"] == ["C3:4"]
