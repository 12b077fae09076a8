from dataclasses import replace

import pytest
from django.core.management import call_command
from django.db import IntegrityError, connection
from django.db.migrations.executor import MigrationExecutor

from games import referee, signals
from games.catalogue import GAMES, Ladder
from games.core.clocks import PRESETS
from games.matches import deadlines, rematches, store
from games.matches.actions import make_bot_move, resign
from games.matches.creation import MatchSpec, create_match
from games.models import Feature, Heartbeat, Match, NoShow, Seat, SeatOrder
from games.rules import Refusal
from tests.harness.playing import NAMES, SHORT, play_on, usual_seats
from tests.third_game import game as pig

POSITION = {"target": 20, "banked": [15, 3], "bonuses": [1, 2], "turn": 1, "pot": 4}


class LongPigIsForTwo(pig.PigRules):
    def seat_counts_for(self, options):
        return range(2, 3) if options["target"] > 50 else self.seat_counts


@pytest.fixture(autouse=True)
def _pig(monkeypatch):
    ladders = [Ladder("duel", "Duel", {}, range(2, 3)), Ladder("trio", "Trio", {"target": 30}, range(3, 4))]
    monkeypatch.setitem(GAMES, "pig", replace(pig.GAME, rules=LongPigIsForTwo(), ladders=ladders))


@pytest.fixture
def people(make_user):
    return [make_user(name) for name in NAMES]


@pytest.fixture
def create(people):
    def create(count=2, game="pig", **spec):
        spec.setdefault("seats", [Seat(user=user) for user in people[:count]])
        return create_match(MatchSpec(source="league", game=GAMES[game], clock=PRESETS["quick"], **spec))

    return create


def test_a_receiver_can_tell_its_own_matches_by_their_source(create):
    def note(match, **_):
        heard.append((match.source, match.source_id, match.status))

    heard = []
    signals.match_started.connect(note)
    signals.match_ended.connect(note)
    try:
        play_on(create(source_id="round 3").id)
    finally:
        signals.match_started.disconnect(note)
        signals.match_ended.disconnect(note)
    assert heard == [("league", "round 3", "running"), ("league", "round 3", "over")]


def test_tables_the_queue_and_rematches_name_themselves(api, people):
    table = api(people[0]).post("/api/v1/matches/", {"game": "pig", "seats": ["me", "bot:easy"]}).json()
    resign(match_id=table["id"], user_id=people[0].pk)
    rematches.offer_or_accept(match_id=table["id"], user=people[0])
    for user in people[1:3]:
        api(user).post("/api/v1/queue/", {"ladder": "duel", "clock": "daily"})
    sources = Match.objects.order_by("created_at").values_list("source", "source_id")
    assert list(sources) == [("table", ""), ("rematch", table["id"]), ("queue", "duel")]


@pytest.mark.parametrize(
    ("seating", "orders"), [(SeatOrder.GIVEN, {NAMES[:2]}), (SeatOrder.SHUFFLED, {NAMES[:2], NAMES[1::-1]})]
)
def test_seats_are_shuffled_unless_they_are_given(create, seating, orders):
    matches = [store.load(create(seating=seating).id) for _ in range(30)]
    assert {tuple(seat.name for seat in match.seat_list) for match in matches} == orders


@pytest.mark.parametrize(
    ("spec", "given", "said"),
    [
        ({"seating": SeatOrder.GIVEN}, ["seating"], "seats was given"),
        ({"position": POSITION}, ["start"], "position was given"),
        ({"position": POSITION, "seating": SeatOrder.GIVEN}, ["seating", "start"], "position was given"),
    ],
)
def test_a_record_says_what_was_given_and_the_rest_is_still_checked(
    api, create, spec, given, said, tmp_path, capsys
):
    url = f"/api/v1/matches/{play_on(create(**spec).id)}/"
    response, verdict = api().get(url + "record/"), api().get(url + "verify/").json()
    record = response.json()
    assert [key for key in ("seating", "start") if record.get(key) == "given"] == given
    assert (record["position"] == POSITION) == ("start" in given)
    assert (verdict["fair"], verdict["given"], said in verdict["detail"]) == (True, given, True)
    (tmp_path / "record.json").write_bytes(response.content)
    call_command("verify", tmp_path / "record.json")
    assert f"not checked: {', '.join(given)}" in capsys.readouterr().out

    roll = next(index for index, line in enumerate(record["moves"]) if "=" in line)
    record["moves"][roll] = record["moves"][roll][:-1] + str(int(record["moves"][roll][-1]) % 6 + 1)
    assert not api().post("/api/v1/records/verify/", record).json()["fair"]


@pytest.mark.parametrize(("game", "first"), [("ravens", 0), ("ravens", 1), ("catan", 0)])
def test_the_chosen_seat_begins_and_the_record_verifies(api, create, people, game, first):
    count = usual_seats(game)
    matches = [
        create(count, game, options=SHORT[game], seating=SeatOrder.GIVEN, first=first) for _ in range(12)
    ]
    assert {match.seat_list[match.state.turn].user for match in matches} == {people[first]}
    assert api().get(f"/api/v1/matches/{play_on(matches[0].id)}/verify/").json()["fair"]


def test_a_chosen_seat_that_is_gone_by_the_start_is_forgotten(api, create, people):
    match = create(seats=[Seat(user=people[0]), Seat(level="easy"), Seat()], host=people[0], first=2)
    assert api(people[0]).post(f"/api/v1/matches/{match.id}/start/").json()["status"] == "running"
    assert store.load(match.id).first is None


def test_a_given_position_stays_hidden_until_the_table_is_full(api, create, people):
    url = f"/api/v1/matches/{create(position=POSITION, seats=[Seat(level='easy'), Seat()]).id}/"
    assert api(people[1]).get(url).json()["view"] is None
    assert api(people[1]).post(url + "join/").json()["view"]["banked"] == POSITION["banked"]


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ({"position": POSITION, "ladder": "duel"}, "cannot be rated"),
        ({"position": POSITION, "count": 3}, "position is for 2 players"),
        ({"position": {**POSITION, "banked": [20, 0]}}, "over"),
        ({"position": {}}, "not a position"),
        ({"first": 2}, "one of the table's seats"),
        ({"first": -1}, "one of the table's seats"),
        ({"first": 0, "position": POSITION}, "already says which seat"),
        ({"count": 4}, "Pig is for 2–3 players"),
        ({"count": 3, "options": {"target": 60}}, "With these options, Pig is for 2 players"),
        ({"options": {"target": 1}}, "only option"),
    ],
)
def test_a_wrong_specification_is_refused_and_nothing_is_stored(create, spec, cause):
    with pytest.raises(Refusal, match=cause):
        create(**spec)
    assert not Match.objects.exists()


def test_the_database_refuses_to_rate_a_given_position(create):
    create(position=POSITION)
    with pytest.raises(IntegrityError):
        Match.objects.update(ladder="duel")


@pytest.mark.parametrize(
    ("no_show", "result"),
    [(NoShow.ABORT, ("aborted", "no_show", [None, None])), (NoShow.FORFEIT, ("over", "timeout", [2, 1]))],
)
def test_a_no_show_aborts_the_match_or_forfeits_the_seat(wall, create, no_show, result):
    match_id = create(no_show=no_show).id
    wall.passes(100)
    match = deadlines.enforce(match_id=match_id)
    assert (match.status, match.ending, [seat.place for seat in match.seat_list]) == result


def test_a_bot_takes_a_forfeited_seat_if_others_can_play_on(wall, create):
    match_id = create(3, "catan", no_show=NoShow.FORFEIT).id
    wall.passes(100)
    match = deadlines.enforce(match_id=match_id)
    assert (match.status, match.bot_called) == ("running", wall.now)
    assert [(seat.left, seat.level) for seat in match.seat_list] == [
        ("timeout", "normal"),
        ("", ""),
        ("", ""),
    ]


def test_a_no_show_is_still_known_after_the_bot_has_moved_and_in_the_replay(api, wall, create):
    match_id = create(3, "catan", options=SHORT["catan"], no_show=NoShow.FORFEIT).id
    wall.passes(100)
    match = deadlines.enforce(match_id=match_id)
    move = match.rules.legal_texts(match.state, 0)[0]
    make_bot_move(match_id=match_id, seat=0, text=move, version=0)
    match = resign(match_id=match_id, user_id=match.seat_list[1].user_id)
    assert [seat.is_no_show for seat in match.seat_list] == [True, False, False]
    absences = api().get(f"/api/v1/matches/{match_id}/replay/").json()["absences"]
    assert [absence.get("no_show") for absence in absences] == [True, None]


def test_nobody_wins_by_forfeit_if_nobody_shows(wall, create):
    match_id = create(game="ravens", no_show=NoShow.FORFEIT).id
    wall.passes(100)
    match = deadlines.enforce(match_id=match_id)
    assert (match.status, [seat.left for seat in match.seat_list]) == ("aborted", ["timeout"] * 2)


def test_a_match_with_forfeits_cannot_be_escaped_before_the_first_move(api, create, people):
    url = f"/api/v1/matches/{create(no_show=NoShow.FORFEIT, seating=SeatOrder.GIVEN).id}/"
    assert api(people[0]).post(url + "abort/").status_code == 409
    assert api(people[0]).post(url + "resign/").json()["places"] == [2, 1]


@pytest.mark.parametrize("allowed", [[], [Feature.HINTS], [Feature.REMATCH]])
def test_only_the_allowed_features_work(api, create, people, allowed):
    match = create(seats=[Seat(user=people[0]), Seat(level="easy")], seating=SeatOrder.GIVEN, allowed=allowed)
    client, url = api(people[0]), f"/api/v1/matches/{match.id}/"
    assert client.post(url + "hint/").status_code == (200 if Feature.HINTS in allowed else 403)
    assert client.post(url + "resign/").json()["hints"] == (Feature.HINTS in allowed)
    assert client.post(url + "rematch/").status_code == (200 if Feature.REMATCH in allowed else 403)


@pytest.mark.parametrize(("target", "count"), [(20, 3), (60, 2)])
def test_by_default_a_match_has_the_most_seats_that_its_options_allow(api, people, target, count):
    table = api(people[0]).post("/api/v1/matches/", {"game": "pig", "options": {"target": target}}).json()
    assert len(table["seats"]) == count
    assert len(referee.judge({"game": "pig", "new": {"options": {"target": target}}})["points"]) == count


def test_a_ladder_has_its_own_seat_count(api, people):
    def open_rated(count):
        table = {"game": "pig", "rated": True, "seats": ["me", *["open"] * (count - 1)]}
        return api(people[0]).post("/api/v1/matches/", table).json()

    assert open_rated(2)["ladder"] == "duel"
    assert open_rated(3)["detail"].startswith("No ladder has this number of seats. With these options")
    tickets = [
        api(user).post("/api/v1/queue/", {"ladder": "trio", "clock": "daily"}).json() for user in people[1:]
    ]
    assert [bool(ticket["match"]) for ticket in tickets] == [False, False, True]


@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_the_upgrade_gives_stored_matches_their_source():
    before, executor = [("games", "0002_seat_by_invitation")], MigrationExecutor(connection)
    latest = executor.loader.graph.leaf_nodes()
    try:
        old = executor.migrate(before).apps
        common = {"game": "ravens", "rules_version": 1, "deadline": 1}
        host, make = (
            old.get_model("accounts.User").objects.create(username="astrid"),
            old.get_model("games.Match").objects.create,
        )
        make(id="table", host=host, ladder="ravens", **common)
        make(id="rematch", host=host, rematch_of=make(id="queue", ladder="ravens", **common), **common)
        old.get_model("games.Pulse").objects.create(pk=1, beat_at=1, downtime=600)
    finally:
        MigrationExecutor(connection).migrate(latest)
    assert set(Match.objects.values_list("id", "source", "source_id")) == {
        ("table", "table", ""),
        ("queue", "queue", "ravens"),
        ("rematch", "rematch", "queue"),
    }
    assert Heartbeat.objects.get().site_time == 1 - 600
