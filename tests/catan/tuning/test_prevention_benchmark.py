import pytest

from benchmarks.prevention import KINDS, Match, SeparateChance, compare, mean_with_margin, play_without
from catan.engine import RULES


def test_a_draw_leaves_the_dice_as_they_were():
    plain, drawing = SeparateChance(1), SeparateChance(1)
    drawing.pick(("knight", "point"), (14, 5))
    assert [plain.die() for _ in range(20)] == [drawing.die() for _ in range(20)]


def test_the_margin_takes_a_seed_as_one_sample():
    mean, margin = mean_with_margin([4, 0, 8, 4], [4] * 4)
    assert (mean, margin) == (1, pytest.approx(1.96 * (2 / 3 / 4) ** 0.5, abs=0.001))


@pytest.mark.slow
def test_the_shortcuts_give_what_whole_matches_under_a_ban_give():
    options = RULES.check_options({"catastrophes": True, "layout": "island", "rounds": 15})
    gains = compare(options, 6).gains
    assert any(gain.lead for gain in gains.values())
    kind, seat = next(key for key, gain in gains.items() if gain.lead)
    unchanged = next(other for other in KINDS if (other, seat) not in gains)
    free, banned, same = (play_without(Match(options, 6), seat, ban) for ban in ("", kind, unchanged))
    assert free.lead - banned.lead == gains[kind, seat].lead
    assert same == free
