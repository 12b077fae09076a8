"""How the site asks a bot that searches to think less. Pure Python."""

from typing import TYPE_CHECKING, Protocol, runtime_checkable

if TYPE_CHECKING:
    from games.catalogue import Bot

LOWER_EFFORTS = (0.0, 0.25, 0.5)
"""Those that a busy site chooses from."""


@runtime_checkable
class AdjustableBot(Protocol):
    def with_effort(self, effort: float) -> "Bot":
        """This bot with a share of its work budget: 1 is all of it, and 0 the least that it can play with."""


def with_effort(bot: "Bot", effort: float) -> "Bot":
    """A bot without a budget is returned as it is."""
    return bot.with_effort(effort) if isinstance(bot, AdjustableBot) else bot
