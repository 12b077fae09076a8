"""Users and matches made straight in the database. On a running site, use them through `site.call`."""

import itertools
from functools import cache

import orjson
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.test import Client

from accounts.models import User
from accounts.names import find_user
from games.catalogue import GAMES
from games.chance import FairChance, WrittenChance
from games.core.clocks import SeatClock, read_clock
from games.core.notation import read_line
from games.matches import site_time, store
from games.matches.characters import assign_characters
from games.models import Match, Seat, Status

PASSWORD = "nine worlds and one tree"


@cache
def _password_hash():
    return make_password(PASSWORD)


def make_user(name, **fields):
    return find_user(name) or User.objects.create(username=name, password=_password_hash(), **fields)


def session_key(name, **fields):
    """Log a user in, who is made if need be."""
    client = Client()
    client.force_login(make_user(name, **fields))
    return client.cookies[settings.SESSION_COOKIE_NAME].value


@transaction.atomic
def make_match(game, seats, position, *, lines=(), clock="none", moved=True, **fields):
    """The id of a running match. `seats` are names or "bot:level", in playing order.

    The match's secret is chosen so that its first moves, if played as in the record `lines`, get the
    outcomes written there.
    """
    rules, chosen = GAMES[game].rules, read_clock(clock)
    state = rules.read_position(position)
    written = rules.write_position(state)
    if lines:
        fields["secret"] = _secret_for(rules, state, lines)
    match = Match.objects.create(
        game=game,
        rules_version=rules.version,
        options=written.get("options", {}),
        clock_name=chosen.name,
        clock_move=chosen.move,
        clock_reserve=chosen.reserve,
        deadline=site_time.now() + 60,
        **fields,
    )
    rows = []
    for number, name in enumerate(seats):
        who = {"level": name[4:]} if name.startswith("bot:") else {"user": make_user(name)}
        rows.append(Seat(match=match, number=number, **who))
    assign_characters(rows)
    Seat.objects.bulk_create(rows)

    def begin(draft):
        draft.match.status, draft.match.started_at, draft.match.state = (
            Status.RUNNING,
            match.created_at,
            state,
        )
        draft.match.start_position = draft.match.position = orjson.dumps(written).decode()
        # A seat that has moved can give no salt, which would change the outcomes.
        draft.match.clocks = [SeatClock(chosen.reserve or 0, moved=moved) for _ in seats]
        draft.update_clocks(None)

    return store.change(match.id, begin).id


def _secret_for(rules, state, lines):
    wanted = []

    class Noting(WrittenChance):
        def choose(self, names, counts):
            index = super().choose(names, counts)
            wanted[-1].append((tuple(names), tuple(counts), index))
            return index

    state = rules.copy(state)
    for line in map(read_line, lines):
        wanted.append([])
        rules.apply(state, line.seat, rules.read_move_for(state, line.move), Noting(line.outcomes or ()))

    def gives(secret, number, draws):
        chance = FairChance(secret, (), number)
        return all(chance.choose(names, counts) == index for names, counts, index in draws)

    secrets = (attempt.to_bytes(32) for attempt in itertools.count())
    return next(s for s in secrets if all(gives(s, n, draws) for n, draws in enumerate(wanted, 1))).hex()
