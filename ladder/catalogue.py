"""The site's ladders: each ladder that a game declares, and a twin of it for bot accounts."""

from typing import NamedTuple

from django.utils.translation import gettext

from games import catalogue
from games.core.range_text import range_text
from games.models import BOT_LADDER_SUFFIX
from games.refusals import NotFound


class SiteLadder(NamedTuple):
    game: catalogue.Game
    settings: catalogue.Ladder
    for_bots: bool

    @property
    def name(self) -> str:
        return self.settings.name + (BOT_LADDER_SUFFIX if self.for_bots else "")

    @property
    def title(self) -> str:
        title = gettext(self.settings.title)
        return gettext("%(ladder)s for bots") % {"ladder": title} if self.for_bots else title

    @property
    def seat_counts(self) -> range:
        return self.game.seat_counts_on(self.settings)

    @property
    def description(self) -> str:
        """The number of players, and the ladder's note."""
        counts, note = self.seat_counts, self.settings.note
        players = gettext("%(count)s players") % {"count": range_text(counts)}
        return f"{players} · {gettext(note)}" if note else players

    @property
    def twin(self) -> "SiteLadder":
        return self._replace(for_bots=not self.for_bots)


def ladders_for(*, bots: bool) -> list[SiteLadder]:
    return [SiteLadder(game, settings, bots) for game, settings in catalogue.ladders().values()]


def all_ladders() -> dict[str, SiteLadder]:
    return {ladder.name: ladder for bots in (False, True) for ladder in ladders_for(bots=bots)}


def find_ladder(name: str) -> SiteLadder:
    ladder = all_ladders().get(name.strip().lower())
    if ladder is None:
        raise NotFound(
            "There is no such ladder. The ladders are: %(ladders)s.", ladders=", ".join(all_ladders())
        )
    return ladder


def is_for_bots(name: str) -> bool:
    return name.endswith(BOT_LADDER_SUFFIX)
