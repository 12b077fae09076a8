"""Makes players and matches straight in a throw-away site's database. Runs through `Site.call`."""

import secrets
from collections.abc import Sequence
from random import Random

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction

from accounts.models import User
from games.catalogue import GAMES
from games.chance import SeededChance
from games.core.clocks import Clock
from games.core.records import open_view
from games.rules import Json
from tests.harness.playing import start_match

# Long enough that nobody runs out of time while thousands are still sitting down.
CLOCK = Clock("custom", 3600, 0)


@transaction.atomic
def make_players(count: int) -> list[tuple[int, str]]:
    """The id and the session key of each."""
    users = User.objects.bulk_create(User(username=f"load{secrets.token_hex(6)}") for _ in range(count))
    return [(user.pk, _log_in(user)) for user in users]


def begin(tables_wanted: Sequence[tuple[str, Sequence[int]]]) -> list[str]:
    """A rated match for each game and its players."""
    return [
        start_match(
            game=GAMES[game],
            options={},
            clock=CLOCK,
            players=list(User.objects.filter(pk__in=ids)),
            ladder=game,
        ).id
        for game, ids in tables_wanted
    ]


def catan_state(moves: int) -> Json:
    """All that is known of a Catan game after some random moves."""
    game, random = GAMES["catan"], Random(1)
    rules, chance = game.rules, SeededChance(random)
    state = rules.start(4, rules.check_options({}), chance)
    for _ in range(moves):
        seat = rules.to_act(state)[0]
        rules.apply(state, seat, random.choice(rules.legal(state, seat)), chance)
    return open_view(game.rules, state)


def _log_in(user: User) -> str:
    session = SessionStore()
    session[SESSION_KEY] = str(user.pk)
    session[BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
    session[HASH_SESSION_KEY] = user.get_session_auth_hash()
    session.create()
    return str(session.session_key)
