"""A real site with a third game installed, whose slow bot also shows how background work is kept apart."""

import ast
import inspect
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from games import background
from games.models import Match
from tests.harness import services
from tests.harness.players import Player
from tests.harness.processes import wait_for
from tests.harness.site import Site
from tests.third_game import game


def settings_for(folder):
    return {
        "DJANGO_SETTINGS_MODULE": "tests.third_game.settings",
        "SLOW_GAME_FOLDER": str(folder),
        "LONGHOUSE_METRICS_TOKEN": "ledger",
    }


@pytest.fixture(scope="module", params=["embedded", "cluster"])
def pig_site(request, tmp_path_factory):
    if request.param == "cluster" and (reason := services.missing()):
        pytest.skip(reason)
    folder = tmp_path_factory.mktemp("pig")
    with Site(folder, cluster=request.param == "cluster", settings=settings_for(folder)) as site:
        yield site


class SlowJobs:
    def __init__(self, folder):
        self._started, self._released = folder / "started", folder / "released"
        self._started.write_text("")
        self._released.unlink(missing_ok=True)

    def started(self, job):
        return sum(line.startswith(job) for line in self._started.read_text().splitlines())

    def release(self):
        self._released.touch()


@pytest.fixture
def slow_jobs(pig_site):
    jobs = SlowJobs(pig_site.folder)
    yield jobs
    jobs.release()
    wait_for(lambda: not pig_site.call(waiting_bots), "every bot to have moved")


def waiting_bots():
    return dict(Match.objects.filter(bot_called__isnull=False).values_list("id", "bot_called"))


def await_own_turn(player, match_id):
    with player.table(match_id) as socket:
        return socket.match_when(lambda match: match["legal"] or match["ending"])


def leave_it_to_the_bot(player, level, target=20, game="slow"):
    """A new match in which the bot is to move."""
    match = player.post(
        "matches/", game=game, options={"target": target}, clock="none", seats=["me", f"bot:{level}"]
    )
    if match["legal"]:
        player.post(f"matches/{match['id']}/moves/", move="hold", version=0)
    return match["id"]


def test_the_game_imports_only_the_promised_modules():
    tree = ast.parse(inspect.getsource(game))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    assert {node.module for node in imports} == {"games.rules", "games.catalogue"}


def test_it_plays_a_match_through_the_api(pig_site):
    player = Player(pig_site)
    match = player.post("matches/", game="pig", clock="none", seats=["me", "bot:easy", "bot:hard"])
    route = f"matches/{match['id']}/"
    while not (match := await_own_turn(player, match["id"]))["ending"]:
        assert (set(match["view"]["you"]), "bonuses" in match["view"]) == ({"bonus"}, False)
        hint = player.post(route + "hint/")
        player.post(route + "moves/", **hint)
    assert (match["ending"], min(match["places"])) == ("played", 1)
    record = player.get(route + "record/")
    assert player.post("records/verify/", **record)["fair"]
    assert len(player.get(route + "replay/")["frames"]) == match["version"] + 1
    assert player.post(route + "rematch/")["status"] == "running"
    assert f"match {match['id']}" not in pig_site.logs()


def test_it_has_a_ladder(pig_site):
    players = [Player(pig_site) for _ in range(3)]
    tickets = [player.post("queue/", ladder="pig", clock="daily") for player in players]
    match = players[0].get(f"matches/{tickets[-1]['match']}/")
    assert (match["ladder"], [seat["rating"] for seat in match["seats"]]) == ("pig", [1500] * 3)


def test_a_slow_decision_is_started_once_however_often_the_sweep_calls(pig_site, slow_jobs):
    player, calls = Player(pig_site), set()
    match_id = leave_it_to_the_bot(player, "hard", target=77)
    wait_for(lambda: calls.add(pig_site.call(waiting_bots)[match_id]) or len(calls) == 3, "two more calls")
    assert slow_jobs.started("decision 77") == 1
    slow_jobs.release()
    assert await_own_turn(player, match_id)["legal"]
    assert slow_jobs.started("decision 77") == 1


def test_a_deadline_is_enforced_while_every_worker_is_taken_by_slow_bots(pig_site, slow_jobs):
    player = Player(pig_site)
    for _ in range(40):
        leave_it_to_the_bot(player, "hard")
    wait_for(lambda: slow_jobs.started("decision") >= 3, "the workers to be taken")
    late = player.post("matches/", game="pig", clock={"move": 2}, seats=["me", "open"])
    Player(pig_site).post(f"matches/{late['id']}/join/")
    with player.table(late["id"]) as socket:
        assert socket.match_when(lambda match: match["ending"])["ending"] == "no_show"
    assert len(pig_site.call(waiting_bots)) == 40


def test_an_expert_thinks_less_while_the_site_is_busy_and_fully_again_afterwards(pig_site, slow_jobs):
    player = Player(pig_site)
    for level in (*["hard"] * 16, "expert", *["hard"] * 32):
        leave_it_to_the_bot(player, level, game="clever")
    slow_jobs.release()
    wait_for(lambda: not pig_site.call(waiting_bots), "every bot to have moved")
    assert (slow_jobs.started("effort"), slow_jobs.started("effort 0.00")) == (1, 1)

    def thinks_fully():
        await_own_turn(player, leave_it_to_the_bot(player, "expert", game="clever"))
        return slow_jobs.started("effort 1.00")

    wait_for(thinks_fully, "a decision at full effort")
    metrics = httpx.get(
        f"{pig_site.url}/metrics", headers={"Authorization": "Bearer ledger"}, trust_env=False
    )
    for effort in (0, 1):
        assert f'longhouse_bot_searches_total{{effort="{effort}",work="turn"}} 1.0' in metrics.text


def test_bots_and_replays_do_not_wait_for_slow_reviews_and_hints(pig_site, slow_jobs):
    player = Player(pig_site)
    ended = leave_it_to_the_bot(player, "easy")
    player.post(f"matches/{ended}/resign/")
    assert player.post(f"matches/{ended}/review/") == {"status": "pending"}
    hinted = await_own_turn(player, leave_it_to_the_bot(player, "easy"))["id"]
    with ThreadPoolExecutor(2) as threads:
        hints = [threads.submit(player.post, f"matches/{hinted}/hint/") for _ in range(2)]
        try:
            wait_for(lambda: slow_jobs.started("") == 3, "the review and the hints to start")
            assert await_own_turn(player, leave_it_to_the_bot(player, "easy"))["version"] > 0
            assert player.get(f"matches/{ended}/verify/")["fair"]
            assert not any(hint.done() for hint in hints)
        finally:
            slow_jobs.release()
    assert [hint.result()["move"] for hint in hints] == ["hold", "hold"]
    wait_for(lambda: player.get(f"matches/{ended}/review/")["status"] == "ready", "the review")


def test_reviews_are_refused_once_their_queue_is_full(pig_site, slow_jobs):
    player, accepted = Player(pig_site), []
    for _ in range(background.MAX_WAITING["reviews"] + 10):
        ended = leave_it_to_the_bot(player, "easy")
        player.post(f"matches/{ended}/resign/")
        if (response := player.http.post(f"matches/{ended}/review/")).status_code != 200:
            break
        accepted.append(ended)
    assert (response.status_code, "Too many reviews" in response.text) == (429, True)
    slow_jobs.release()
    for ended in accepted:
        wait_for(lambda: player.get(f"matches/{ended}/review/")["status"] == "ready", "a review")  # noqa: B023


def test_a_bot_that_ends_its_process_plays_the_default_move(pig_site):
    player = Player(pig_site)
    for match_id in [leave_it_to_the_bot(player, "normal", target) for target in (20, 21)]:
        assert await_own_turn(player, match_id)["legal"]
        assert f"The normal bot failed in match {match_id}" in pig_site.logs()


def test_an_embedded_site_stops_cleanly_while_a_bot_thinks_and_the_bot_moves_after_the_restart(tmp_path):
    jobs = SlowJobs(tmp_path)
    with Site(tmp_path, settings=settings_for(tmp_path)) as site:
        player = Player(site)
        match_id = leave_it_to_the_bot(player, "hard")
        wait_for(lambda: jobs.started("decision"), "the bot to think")
        site.webs[0].stop()
        jobs.release()
        site.webs[0].start()
        assert await_own_turn(player, match_id)["legal"]
    assert jobs.started("decision") == 2
    assert [word for word in ("Traceback", "leaked", "failed") if word in site.logs()] == []
