"""Asking one of a game's bots what it would play in a seat of a running match."""

import hmac

from games.bots import event_cache
from games.bots.bot_job import BotJob
from games.bots.process_pool import ProcessPool
from games.catalogue import GAMES, Bot
from games.core.effort import AdjustableBot, with_effort
from games.models import Match


def has_budget(match: Match, level: str) -> bool:
    """Whether an effort makes any difference to this level. For the others, the load is not measured."""
    return isinstance(_bot(match, level), AdjustableBot)


def prepare_job(match: Match, seat: int, level: str, effort: float = 1) -> BotJob:
    rules, state = match.rules, match.state
    return BotJob(
        bot=with_effort(_bot(match, level), effort),
        seat=seat,
        view=rules.view(state, seat),
        legal=rules.listed_moves(state, seat).texts,
        events=event_cache.seen_by(match, seat),
        # The seed comes from the secret, so nobody can predict a bot. The hash hides the secret from the bot.
        seed=hmac.digest(bytes.fromhex(match.secret), f"bot {match.version}".encode(), "sha256"),
    )


def choose_move(job: BotJob, pool: ProcessPool) -> str:
    text = pool.run(job.run)
    if not isinstance(text, str):
        raise TypeError("A bot must answer with the text of a move.")
    return text


def _bot(match: Match, level: str) -> Bot:
    # A game may give up an optional level while one of its bots is still seated.
    game = GAMES[match.game]
    return game.bots[level if level in game.bots else game.levels[-1]]
