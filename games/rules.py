"""The protocol between the site and a game's engine. Pure Python: no Django, no clock, no global chance."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

Json = dict[str, Any]
State = TypeVar("State")
Move = TypeVar("Move")
MoveKind = Literal["progress", "routine", "negotiation"]
"""What a move earns on the clock: a new allowance, what is left of the turn's two allowances, or nothing."""


class Term(str):
    """English text that is translated where it is shown: `Term("wood")`, `Term("Odin's Ravens")`."""


class Refusal(Exception):
    """Why a request was turned down: an English sentence, which is also its translation key, with values."""

    code = "refused"

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def sentence(self, translate: Callable[[str], str] = str) -> str:
        values = dict(self.values)
        for name, value in values.items():
            if isinstance(value, Term):
                values[name] = translate(value)
            elif isinstance(value, Refusal):
                values[name] = value.sentence(translate)
        return translate(self.key) % values if values else translate(self.key)

    def __str__(self) -> str:
        return self.sentence()


class UnreadableMove(Refusal):
    code = "unreadable_move"


class IllegalMove(Refusal):
    code = "illegal_move"


class BadPosition(Refusal):
    code = "bad_position"


class BadOptions(Refusal):
    code = "bad_options"


class UnknownRulesVersion(Refusal):
    code = "unknown_rules_version"


class Chance(Protocol):
    """Where an engine gets its outcomes."""

    def pick(self, names: Sequence[str], counts: Sequence[int]) -> int:
        """Draw one item from a bag that holds `counts[i]` of `names[i]`, and return its `i`.

        The name is the outcome's word in the record. The bag must not be empty.
        """

    def die(self) -> int:
        """Roll one die: the same as picking from the names "1" to "6", one of each."""


class Event(NamedTuple):
    """Something that happened. Everybody sees `public`; only the seats in `witnesses` see `secret` too."""

    type: str
    public: Json
    secret: Json | None = None
    witnesses: Sequence[int] = ()

    def seen_by(self, seat: int | None) -> Json:
        if self.secret and seat in self.witnesses:
            return self.revealed()
        return {"type": self.type, **self.public}

    def revealed(self) -> Json:
        return {"type": self.type, **self.public, **(self.secret or {})}


class OrderedMove(NamedTuple, Generic[Move]):
    """A move that a player's standing orders call for."""

    move: Move
    revealing: bool = False
    """Whether making it at once would give a secret away. Among people, the site then waits a little."""


class ListedMoves(NamedTuple):
    """The texts of the legal moves that a seat is sent."""

    texts: list[str]
    cut: bool = False
    """Whether there are more, which are accepted all the same."""


class Rules(ABC, Generic[State, Move]):
    """One game's rules. A `State` is mutable; a `Move` is immutable and hashable.

    A move's text is always public. Secrets are in outcomes, private views and events' `secret` parts.
    """

    version: int
    """Stored with each match. Raise it when a rule changes, and keep the old rules in `Game.older_rules`."""
    seat_counts: range
    """Every number of seats that some options allow."""
    move_limit: int
    """Far more moves than a real match has. A match that reaches it ends, and `standing` gives the places."""

    @abstractmethod
    def check_options(self, options: Mapping[str, object]) -> Json:
        """The options with every default filled in, or `BadOptions`."""

    def seat_counts_for(self, options: Json) -> range:
        """The numbers of seats that these checked options allow."""
        return self.seat_counts

    @abstractmethod
    def start(self, seats: int, options: Json, chance: Chance, first: int | None = None) -> State:
        """Deal a game. `first` is the seat that should begin, for rules that would otherwise draw it."""

    @abstractmethod
    def copy(self, state: State) -> State: ...

    @abstractmethod
    def to_act(self, state: State) -> Sequence[int]:
        """The seats that may move now, ascending; none once the game is over."""

    def is_answering(self, state: State, seat: int) -> bool:
        """Whether a seat in `to_act` is only answering, say, an offer. Ignoring that earns no strike."""
        return False

    def whose_turn(self, state: State) -> int | None:
        """The seat whose turn it is, even while it waits for others; `None` outside turns."""
        seats = [seat for seat in self.to_act(state) if not self.is_answering(state, seat)]
        return seats[0] if len(seats) == 1 else None

    def round_of(self, state: State) -> int | None:
        """The number of the round under way. Past its time limit, a match ends when this rises.

        With `None`, the site takes a round to be over when every seat has finished one more turn.
        """
        return None

    def kind_of(self, move: Move) -> MoveKind:
        """`progress` builds or plays something, `negotiation` makes or withdraws an offer."""
        return "progress"

    @abstractmethod
    def legal(self, state: State, seat: int) -> Sequence[Move]:
        """Every legal move once, apart from open-ended ones such as offers; none for a seat not to act."""

    @abstractmethod
    def apply(
        self, state: State, seat: int, move: Move, chance: Chance, events: list[Event] | None = None
    ) -> None:
        """Play a move in place, adding what happened to `events` if that is given.

        An `IllegalMove` leaves the state untouched. Only a refusal raised by `chance` itself, for a
        written outcome that cannot be drawn, may leave it half-changed: replay such lines on a copy.
        """

    @abstractmethod
    def default_move(self, state: State, seat: int) -> Move:
        """A harmless legal move for a seat in `to_act`. Repeated, it soon takes the seat out of `to_act`."""

    def ordered_move(self, state: State, seat: int, orders: Collection[str]) -> OrderedMove[Move] | None:
        """The legal move, if any, that these of the game's `orders` make for a seat in `to_act`."""
        return None

    @abstractmethod
    def points(self, state: State) -> list[int]:
        """One number for each seat, including hidden points."""

    @abstractmethod
    def places(self, state: State) -> list[int] | None:
        """One place for each seat, from 1, or `None` while the game goes on."""

    @abstractmethod
    def standing(self, state: State) -> list[int]:
        """The places if the game were stopped now."""

    @abstractmethod
    def public_view(self, state: State) -> Json:
        """What everybody may know. Build it from public facts, never by removing secrets.

        The keys `you` and `hands` are reserved.
        """

    @abstractmethod
    def private_view(self, state: State, seat: int) -> Json:
        """What only this seat may know."""

    def view(self, state: State, seat: int | None) -> Json:
        """All that a seat, or with `None` a spectator, may know."""
        return {**self.public_view(state), "you": None if seat is None else self.private_view(state, seat)}

    @abstractmethod
    def read_position(self, position: object) -> State:
        """The state that any JSON value describes, or `BadPosition`."""

    @abstractmethod
    def write_position(self, state: State) -> Json:
        """Like a view, it may share its parts with other results, so copy it deeply before changing it."""

    @abstractmethod
    def read_move(self, text: str) -> Move:
        """The move that a line spells, whatever its letter case and blanks, or `UnreadableMove`."""

    def read_move_for(self, state: State, text: str) -> Move:
        """`read_move` with the names of this state's board, for a game that has more than one board."""
        return self.read_move(text)

    @abstractmethod
    def write_move(self, move: Move) -> str: ...

    def legal_texts(self, state: State, seat: int) -> list[str]:
        return [self.write_move(move) for move in self.legal(state, seat)]

    def listed_moves(self, state: State, seat: int) -> ListedMoves:
        """All of `legal_texts`. A game that can have thousands lists only some, among them the default."""
        return ListedMoves(self.legal_texts(state, seat))

    def ready_seats(self, state: State) -> Sequence[int]:
        """The seats for which a bot should move now. A seat that made an offer waits for the answers."""
        seats = self.to_act(state)
        return [seat for seat in seats if self.is_answering(state, seat)] or seats


def places_by(scores: Sequence[Any]) -> list[int]:
    """Places for scores of which higher is better; ties share a place: `[5, 9, 5, 2]` is `[2, 1, 2, 4]`."""
    return [1 + sum(other > score for other in scores) for score in scores]
