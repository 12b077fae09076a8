"""What a game tells the site about itself, and the list of games. Pure Python."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, NamedTuple, Protocol

from games.core.coach import Coach
from games.core.course import Course
from games.rules import Event, Json, Refusal, Rules, Term, UnknownRulesVersion

LEVELS = ("easy", "normal", "hard")
"""The levels that every game has."""
ALL_LEVELS = (*LEVELS, "expert")
"""From the weakest to the strongest. It may grow, so do not unpack it."""
BOT_MEMORY = 300
"""A bot is told the events of this many latest moves, so a late decision costs what an early one does."""


class Observation(NamedTuple):
    """All that a bot gets: exactly what a person in that seat has been sent."""

    seat: int
    view: Json
    legal: Sequence[str]
    events: Sequence[Json]

    @classmethod
    def of(
        cls, rules: Rules[Any, Any], state: Any, seat: int, history: Iterable[Iterable[Event]]
    ) -> "Observation":
        """`history` holds the events of each of the latest moves."""
        seen = [event.seen_by(seat) for events in history for event in events]
        return cls(seat, rules.view(state, seat), rules.listed_moves(state, seat).texts, seen)


Bot = Callable[[Observation, Random], str]
"""Chooses a move's text. It keeps no state between calls, and can be pickled."""


class Critique(NamedTuple):
    better: str
    cost: float
    """The winning chance, from 0 to 1, that the move played gave away."""


class Analyst(Protocol):
    """Judges a finished match. It can be pickled."""

    def chances(self, state: Any) -> list[float]:
        """Each seat's chance of winning, adding up to 1."""

    def critique(self, observation: Observation, played: str, random: Random) -> Critique | None:
        """A better move than the one played, judged by what the seat knew; `None` if there was none."""


@dataclass(frozen=True)
class Preset:
    """Table options under a name that players know."""

    name: str
    title: Term
    summary: Term
    options: Json
    seat_counts: range | None = None
    """By default, every number of seats that the game can be played with."""


@dataclass(frozen=True)
class Option:
    """How the table form offers one option: as `choices` of value and label, or as a number in `span`."""

    name: str
    title: Term
    choices: Sequence[tuple[object, Term]] = ()
    span: range | None = None
    help: Term | None = None
    """A line of explanation, for the form and for tables at which the option is not the default."""
    follows_seats: bool = False
    """The site's pages do not ask for it, but take the first of its `choices` that allows the seats."""


@dataclass(frozen=True)
class Ladder:
    """The settings of a ranked game."""

    name: str
    title: Term
    options: Json
    seat_counts: range | None = None
    """By default, all that the options allow."""
    also_rates: Sequence[Json] = ()
    """Other options with which a table can be rated here. The queue always plays with `options`."""
    note: Term | None = None
    """A few words about the settings, for whoever is about to join the queue."""
    first_preset: str | None = None
    """A gentler preset for a first game, which the ladder's quick-start card offers beside its own."""


@dataclass(frozen=True)
class Order:
    """A standing order that a player can give, which `Rules.ordered_move` interprets."""

    name: str
    title: Term
    per_seat: bool = False
    """Whether it is about another seat. It is then given as `name:seat`, and `title` has `%(name)s` in it."""
    usual: bool = False
    """Whether the browser turns it on for a player who has not chosen. API clients start with no orders."""
    needs: Json = field(default_factory=dict, hash=False)
    """The options that a table must have for the order to be offered."""


@dataclass(frozen=True)
class Game:
    """A game's static folder holds `<name>/board.js`, `board.css` and `cover.svg`; its templates,
    `<name>/rules.html`."""

    name: str
    title: Term
    summary: Term
    rules: Rules[Any, Any]
    bots: Mapping[str, Bot]
    """The `LEVELS`, perhaps `expert`, and the arena's yardstick `baseline`."""
    presets: Sequence[Preset]
    ladders: Sequence[Ladder]
    options: Sequence[Option] = ()
    analyst: Analyst | None = None
    older_rules: Sequence[Rules[Any, Any]] = ()
    """Earlier versions, for the matches and records that carry their number.

    The game's bots, analyst and board serve those too.
    """
    orders: Sequence[Order] = ()
    course: Course | None = None
    """Lessons and puzzles."""
    coach: Coach | None = None
    """Reasons, luck and grades. With one, a review takes only its `chances` from the `analyst`."""

    @property
    def levels(self) -> list[str]:
        """Those that the site offers for this game, from the weakest to the strongest."""
        return [level for level in ALL_LEVELS if level in self.bots]

    @property
    def rules_versions(self) -> list[int]:
        return sorted({rules.version for rules in (self.rules, *self.older_rules)})

    def rules_for(self, version: object) -> Rules[Any, Any]:
        """The rules of one version, or `UnknownRulesVersion`. `None` stands for `rules`."""
        if version is None or (type(version) is int and version == self.rules.version):
            return self.rules
        if isinstance(version, bool) or not isinstance(version, int | float):
            raise UnknownRulesVersion("A rules version must be a number.")
        for rules in (self.rules, *self.older_rules):
            if rules.version == version:
                return rules
        raise UnknownRulesVersion(
            "Version %(version)s of the rules of %(game)s is unknown. The known versions are: %(known)s.",
            version=str(version)[:20],
            game=self.title,
            known=", ".join(map(str, self.rules_versions)),
        )

    def at_version(self, version: object) -> "Game":
        """This game with `rules_for(version)` as its `rules`."""
        rules = self.rules_for(version)
        return self if rules is self.rules else replace(self, rules=rules)

    def seat_counts_on(self, ladder: Ladder) -> range:
        return ladder.seat_counts or self.rules.seat_counts_for(self.rules.check_options(ladder.options))


GAMES: dict[str, Game] = {}


def register(game: Game) -> None:
    GAMES[game.name] = game


def find_game(name: object) -> Game:
    game = GAMES.get(name.strip().lower()) if isinstance(name, str) else None
    if game is None:
        raise Refusal("There is no such game. The games are: %(games)s.", games=", ".join(GAMES))
    return game


def ladders() -> dict[str, tuple[Game, Ladder]]:
    return {ladder.name: (game, ladder) for game in GAMES.values() for ladder in game.ladders}
