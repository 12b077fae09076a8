"""What a game can add to its analyst so that reviews and hints teach. Pure Python."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from games.rules import Event, Json, Term

if TYPE_CHECKING:
    from games.catalogue import Observation


class Verdict(NamedTuple):
    """A decision, judged by what the seat knew."""

    best: str
    """The move played, unless the bot rates another higher, however slightly."""
    chance_best: float
    chance_played: float
    """The seat's chance of winning after either move. They are equal if the move played was as good."""
    loss: float
    """The size of the error whatever the standing, where 1 is a serious one."""
    opening: bool
    missed_win: bool = False


class LuckKind(NamedTuple):
    title: Term
    weight: float
    """What one unit is worth beside the game's other kinds. It is negative if more is worse."""
    in_words: Callable[[float], Json] | None = None
    """For a kind whose totals would tell a player nothing: a sentence on its surplus over the average."""


class Luck(NamedTuple):
    """What one random outcome gave a seat, beside the mean and the variance of what it could have given."""

    kind: str
    seat: int
    got: float
    expected: float
    variance: float

    @classmethod
    def of(cls, kind: str, seat: int, got: float, odds: Iterable[tuple[float, float]]) -> "Luck":
        """`odds` has the weight and the value of each possible outcome."""
        odds = list(odds)
        total = sum(weight for weight, _ in odds)
        mean = sum(weight * value for weight, value in odds) / total
        return cls(kind, seat, got, mean, sum(weight * (value - mean) ** 2 for weight, value in odds) / total)


class Coach(Protocol):
    """Judges and explains moves, and measures luck. It can be pickled."""

    @property
    def luck_kinds(self) -> Mapping[str, LuckKind]: ...

    @property
    def opening_limits(self) -> Sequence[float]:
        """The highest mean `loss` in the opening that earns an A, a B, a C and a D."""

    def judge(self, observation: "Observation", played: str) -> Verdict | None:
        """`None` for a move that cannot be judged."""

    def reason(self, observation: "Observation", move: str, instead_of: str | None = None) -> Json | None:
        """What speaks for any legal move, alone or against another, as `games.core.reasons` builds it."""

    def drawback(self, observation: "Observation", played: str, best: str) -> Json:
        """What is wrong with a move, without naming the better one."""

    def luck(self, before: Any, events: Sequence[Event]) -> Iterable[Luck]:
        """The luck in one move, given the state before it and its events."""
