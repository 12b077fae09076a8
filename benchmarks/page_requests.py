"""The requests and tasks that the growth benchmark times. Import this after Django is set up."""

import cProfile
import io
import pstats
import time
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from django.contrib import admin
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.models import User
from benchmarks.population import OPERATOR, REGULAR
from games.matches import actions, site_time, store
from games.matches.draft import Draft
from games.models import Ending
from games.tasks import sweep_deadlines
from ladder import tasks
from ladder.matchmaking import queue
from ladder.models import Rating, Section
from ladder.standings import seasons
from ladder.standings.ranking import Standings

_SITE_TIME = site_time.Counter("benchmark")


class TimedRequest(NamedTuple):
    run: Callable[[], object]
    prepare: Callable[[], object] = tuple


def request_names() -> list[str]:
    return list(timed_requests())


def time_request(name: str) -> tuple[float, float]:
    """Milliseconds of CPU, in this process and in PostgreSQL together, and on the wall clock."""
    request = timed_requests()[name]
    _prepare(request)
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_backend_pid()")
        # What clock_getcpuclockid(3) gives on Linux. Python has no name for it.
        database_clock = ~cursor.fetchone()[0] << 3 | 2

    def read_clocks() -> tuple[float, float]:
        return time.process_time() + time.clock_gettime(database_clock), time.perf_counter()

    cpu, wall = read_clocks()
    request.run()
    cpu_after, wall_after = read_clocks()
    return 1000 * (cpu_after - cpu), 1000 * (wall_after - wall)


def profile_request(name: str) -> str:
    """The queries of one run with the plan of the slowest, and where Python's time goes in ten more."""
    request, profile, text = timed_requests()[name], cProfile.Profile(), io.StringIO()
    _prepare(request)
    with CaptureQueriesContext(connection) as captured:
        request.run()
    queries = captured.captured_queries
    text.write(f"== {name}: {len(queries)} queries\n")
    text.writelines(f"{1000 * float(query['time']):4.0f} ms  {query['sql']}\n" for query in queries)
    reads = [query for query in queries if query["sql"].startswith("SELECT")]
    with connection.cursor() as cursor:
        cursor.execute("EXPLAIN ANALYZE " + max(reads, key=lambda query: float(query["time"]))["sql"])
        text.writelines(f"{line}\n" for [line] in cursor.fetchall())
    for _ in range(10):
        _prepare(request)
        profile.runcall(request.run)
    pstats.Stats(profile, stream=text).sort_stats("cumulative").print_stats(150)
    return text.getvalue()


@cache
def timed_requests() -> dict[str, TimedRequest]:
    standings = Standings("ravens")
    ranked = Rating.objects.filter(ladder="ravens", section=Section.RANKED).order_by("value", "pk")
    user, rival = (User.objects.get(ratings=rating) for rating in ranked[standings.ranked // 2 :][:2])
    player, operator = _client(user), _client(User.objects.get(username=OPERATOR))
    pages = {
        "front page": "/",
        "lobby": "/lobby.json",
        "lobby, API": "/api/v1/matches/?lobby=true",
        "all ladders": "/ladders/",
        "standings, first page": "/ladders/ravens/",
        "standings, last page": f"/ladders/ravens/?page={standings.pages}",
        "standings, one's own page": "/ladders/ravens/?page=mine",
        "standings, API": "/api/v1/ladders/ravens/",
        "a past season": f"/ladders/ravens/seasons/{seasons.archived()[0].slug}/?page=20",
        "own rank, API": f"/api/v1/players/{user.username}/",
        "profile": f"/players/{rival.username}/",
        "profile of the regular": f"/players/{REGULAR}/",
        "matches of the regular, API": f"/api/v1/matches/?player={REGULAR}",
    }
    lists = {
        f"admin: {meta.verbose_name_plural}": reverse(f"admin:{meta.app_label}_{meta.model_name}_changelist")
        for meta in (model._meta for model in admin.site._registry)
    }
    searched = ("admin: users", "admin: matches", "admin: ledger")
    lists |= {f"{name} of the regular": f"{lists[name]}?q={REGULAR}" for name in searched if name in lists}
    return {
        **{name: TimedRequest(partial(_get, player, path)) for name, path in pages.items()},
        **_playing(player, user, rival),
        "the matchmaker's round": TimedRequest(tasks.pair_queue),
        "deadline sweep": TimedRequest(sweep_deadlines),
        "admin: front page": TimedRequest(partial(_get, operator, "/admin/")),
        **{name: TimedRequest(partial(_get, operator, path)) for name, path in lists.items()},
    }


def _prepare(request: TimedRequest) -> None:
    request.prepare()
    _SITE_TIME.beat()  # A web process does this twice a second, outside its requests.


def _playing(client: Client, user: User, rival: User) -> dict[str, TimedRequest]:
    def running() -> str:
        ticket = queue.ticket_of(user.pk)
        return (ticket and ticket.match_id) or ""

    def line_up() -> None:
        if running():
            actions.abort(match_id=running())
        queue.join(user=rival, ladder="ravens", clock="daily")

    def meet() -> None:
        reply = client.post("/api/v1/queue/", {"ladder": "ravens", "clock": "daily"}, "application/json")
        if not reply.json().get("match"):
            raise RuntimeError(f"Nobody was paired: {reply.json()}")

    def first_seat_wins(draft: Draft) -> None:
        draft.finish(Ending.PLAYED, [1, 2])

    def begin() -> None:
        line_up()
        meet()

    return {
        "pairing, to the begun match": TimedRequest(meet, line_up),
        "booking a result": TimedRequest(lambda: store.change(running(), first_seat_wins), begin),
    }


def _client(user: User) -> Client:
    client = Client(SERVER_NAME="localhost")
    client.force_login(user)
    return client


def _get(client: Client, path: str) -> None:
    if (status := client.get(path).status_code) != 200:
        raise RuntimeError(f"{path} answered {status}.")
