"""Asking one of a game's bots what it would play in a seat of a running match."""

import hmac

from games.bots import event_cache
from games.bots.bot_job import BotJob
from games.bots.process_pool import ProcessPool
from games.catalogue import GAMES
from games.models import Match


def prepare_job(match: Match, seat: int, level: str) -> BotJob:
    rules, state = match.rules, match.state
    return BotJob(
        bot=GAMES[match.game].bots[level],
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
