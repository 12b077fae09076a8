"""Asking one of a game's bots what it would play in a seat of a running match."""

import hmac
from random import Random

from games.bots.process_pool import ProcessPool
from games.catalogue import BOT_MEMORY, GAMES, Observation
from games.matches.presentation import recent_events
from games.models import Match


def observe(match: Match, seat: int) -> Observation:
    history = [events for _, events in recent_events(match, BOT_MEMORY)]
    return Observation.of(match.rules, match.state, seat, history)


def choose_move(match: Match, level: str, observation: Observation, pool: ProcessPool) -> str:
    # The seed comes from the secret, so nobody can predict a bot. The hash hides the secret from the bot.
    seed = hmac.digest(bytes.fromhex(match.secret), f"bot {match.version}".encode(), "sha256")
    text = pool.run(GAMES[match.game].bots[level], observation, Random(seed))
    if not isinstance(text, str):
        raise TypeError("A bot must answer with the text of a move.")
    return text
