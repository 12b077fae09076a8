"""The sources of outcomes: a seeded generator, a written record, and the checkable stream of a match."""

import hashlib
import hmac
from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random

from games.rules import IllegalMove

FACES = ("1", "2", "3", "4", "5", "6")
ONE_EACH = (1,) * 6


def item_at(position: int, counts: Sequence[int]) -> int:
    """The kind of the item at `position` when a bag is laid out kind by kind."""
    for index, count in enumerate(counts):
        position -= count
        if position < 0:
            return index
    raise ValueError("The bag is empty.")


class QuickChance:
    """Seeded outcomes that nobody writes down: for searches and simulations."""

    def __init__(self, random: Random) -> None:
        self._fraction = random.random

    def pick(self, names: Sequence[str], counts: Sequence[int]) -> int:
        return item_at(int(self._fraction() * sum(counts)), counts)

    def die(self) -> int:
        return int(self._fraction() * 6) + 1


class RecordedChance(ABC):
    """Keeps the words of its outcomes, for the record."""

    def __init__(self) -> None:
        self.outcomes: list[str] = []

    @abstractmethod
    def choose(self, names: Sequence[str], counts: Sequence[int]) -> int: ...

    def pick(self, names: Sequence[str], counts: Sequence[int]) -> int:
        index = self.choose(names, counts)
        self.outcomes.append(names[index])
        return index

    def die(self) -> int:
        return self.pick(FACES, ONE_EACH) + 1


class SeededChance(RecordedChance):
    def __init__(self, random: Random) -> None:
        super().__init__()
        self._random = random

    def choose(self, names: Sequence[str], counts: Sequence[int]) -> int:
        return item_at(self._random.randrange(sum(counts)), counts)


class WrittenChance(RecordedChance):
    """The outcomes after ` = ` in a record line."""

    def __init__(self, words: Sequence[str]) -> None:
        super().__init__()
        self._words = words

    def choose(self, names: Sequence[str], counts: Sequence[int]) -> int:
        if len(self.outcomes) == len(self._words):
            raise IllegalMove("This move needs more outcomes than the line gives.")
        word = self._words[len(self.outcomes)]
        for index, name in enumerate(names):
            if name == word and counts[index] > 0:
                return index
        raise IllegalMove("The outcome “%(outcome)s” cannot be drawn here.", outcome=word[:40])

    def check_used_up(self) -> None:
        if len(self.outcomes) < len(self._words):
            raise IllegalMove("The line gives more outcomes than this move has.")


class FairChance(RecordedChance):
    """The outcomes of one move of a match, which anyone can work out again once the secret is shown."""

    def __init__(self, secret: bytes, salts: Sequence[str], number: int) -> None:
        super().__init__()
        self._secret = secret
        self._prefix = f"{','.join(salts)}:{number}:"
        self._counter = 0

    def below(self, bound: int) -> int:
        # Rejection sampling: values from `limit` up would make small remainders more likely.
        limit = 2**32 - 2**32 % bound
        while True:
            digest = hmac.digest(self._secret, f"{self._prefix}{self._counter}".encode(), "sha256")
            self._counter += 1
            value = int.from_bytes(digest[:4], "big")
            if value < limit:
                return value % bound

    def choose(self, names: Sequence[str], counts: Sequence[int]) -> int:
        return item_at(self.below(sum(counts)), counts)

    def order(self, count: int) -> list[int]:
        """The numbers below `count`, drawn one by one."""
        left = list(range(count))
        return [left.pop(self.below(len(left))) for _ in range(count)]


def commitment_to(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()
