import hashlib
import hmac
from collections import Counter

from games.chance import FairChance

SECRET = bytes(range(32))


def value(message):
    return int.from_bytes(hmac.new(SECRET, message, hashlib.sha256).digest()[:4])


def test_outcomes_follow_the_published_method():
    chance = FairChance(SECRET, ["pepper", "thyme"], 7)
    assert [chance.die(), chance.die()] == [
        value(b"pepper,thyme:7:0") % 6 + 1,
        value(b"pepper,thyme:7:1") % 6 + 1,
    ]
    assert chance.pick("abc", [2, 0, 3]) == (0 if value(b"pepper,thyme:7:2") % 5 < 2 else 2)


def test_a_value_in_the_incomplete_stretch_is_rejected():
    bound = 2**31 + 1
    values = [value(b":0:%d" % counter) for counter in range(20)]
    kept = [v for v in values if v < bound]
    chance = FairChance(SECRET, [], 0)
    assert len(kept) < len(values)
    assert [chance.below(bound) for _ in kept] == kept


def test_dice_are_even():
    counts = Counter(FairChance(SECRET, [], number).die() for number in range(6000))
    assert sum((counts[face] - 1000) ** 2 / 1000 for face in range(1, 7)) < 20.5  # Chi-squared at p = 0.001.
