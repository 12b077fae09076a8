import csv
import io
from datetime import timedelta

import icalendar
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.privacy.registry import registered
from tests.harness.playing import SHORT, play_on
from tournaments.models import Tournament
from tournaments.pages.downloads import as_text

MARKUP = '<b>"Cup"</b>; 100%'


def test_every_page_renders_and_keeps_text_as_text(event, api, make_user):
    cup = event(2, name=MARKUP, description=MARKUP, rounds=1, clock="quick", round_minutes=5)
    own = [f"/tournaments/{cup.id}/", f"/tournaments/{cup.id}/projector/", "/tournaments/"]
    pages = [api(user).get(url) for url in (*own, "/") for user in (None, make_user("olga"))]
    cup.start()
    cup.finish_round()
    pages += [api().get(url) for url in (*own, "/players/player1/")]
    for page in pages:
        assert (page.status_code, "&lt;b&gt;" in page.text, MARKUP[:4] in page.text) == (200, True, False)
    assert "Rank 2 of 2" in pages[-1].text
    assert api().get("/tournaments/new/").status_code == 302
    assert api().get("/tournaments/nothing/").status_code == 404


def test_the_front_page_shows_what_is_public_and_fresh_or_the_visitors_own(event, api, make_user):
    event(name="Public"), event(1, name="Secret", access="link"), event(name="Robots", for_bots=True)
    event(name="Planned", starts_at=(timezone.now() + timedelta(days=9)).isoformat())
    event(name="Forgotten")
    Tournament.objects.filter(name__in=["Planned", "Forgotten"]).update(
        created_at=timezone.now() - timedelta(days=2)
    )

    def shown(user):
        text = api(user).get("/").text
        names = [name for name in Tournament.objects.values_list("name", flat=True) if f">{name}<" in text]
        return sorted(names, key=lambda name: text.index(f">{name}<"))

    assert shown(None) == ["Planned", "Public"]
    assert shown(make_user("player0")) == ["Secret", "Planned", "Public"]


def test_reading_costs_the_same_queries_for_any_field(event, api, make_user):
    counts = []
    for players in (4, 21):
        cup, client = event(players), api(make_user("player0"))
        cup.start()
        cup.finish_round()
        cup.do("announce", text="Hello")
        Tournament.objects.update(revision=1000)
        with CaptureQueriesContext(connection) as queries:
            assert client.get(cup.url).status_code == client.get("/tournaments/").status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_the_results_open_in_a_spreadsheet(event, api):
    cup = event(game="catan", options=SHORT["catan"], rounds=1, name='Köln/"Cup"')
    for name in ("-1e5", "007", "Åsa", "March3", "小明"):
        cup.do("join", name)
    cup.start()
    play_on(cup.tables[0]["match"])
    response = api().get(f"/tournaments/{cup.id}/results.csv")
    assert response["Content-Disposition"] == "attachment; filename*=utf-8''k%C3%B6lncup.csv"
    assert response.content.startswith(b"\xef\xbb\xbfrank,name,score,points,share,state,round 1 table,")
    rows = list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))
    assert {row["name"] for row in rows} == {"'-1e5", "'007", "Åsa", "'March3", "小明"}
    assert sorted(row["round 1 table"] for row in rows) == ["1", "1", "1", "1", "bye"]
    assert [float(row["score"]) for row in rows] == [line["score"] for line in cup.read()["standings"]]
    assert all(row["points"] == (row["round 1 points"] or "0") for row in rows)


@pytest.mark.parametrize("name", ["=1+1", "+1", "-a", "@sum", "\tx", "1-2", "TRUE", "sept2", "Okt-3"])
def test_a_name_that_a_spreadsheet_would_change_is_marked_as_text(name):
    assert (as_text(name), as_text("Marcus")) == (f"'{name}", "Marcus")


def test_the_calendar_file_follows_the_tournament(event, api):
    start = timezone.now().replace(microsecond=0) + timedelta(days=1)
    text = "Bring snacks, please;\nEND:VEVENT\n" + "長" * 100
    cup = event(name=MARKUP, description=text, starts_at=start.isoformat(), clock="quick", round_minutes=45)

    def entry():
        content = api().get(f"/tournaments/{cup.id}/event.ics").content
        assert max(map(len, content.split(b"\r\n"))) <= 75
        (only,) = icalendar.Calendar.from_ical(content).walk("VEVENT")
        return only

    first = entry()
    assert (first["summary"], first.start, first.end - start) == (MARKUP, start, timedelta(minutes=136.5))
    assert first["description"] == f"{text}\n\nhttp://testserver/tournaments/{cup.id}/"
    cup.do("cancel")
    second = entry()
    assert (second["uid"], second["status"], second["sequence"]) == (
        first["uid"],
        "CANCELLED",
        first["sequence"] + 1,
    )
    assert api().get(f"/tournaments/{event().id}/event.ics").status_code == 404


def test_the_export_has_a_users_own_part(event, make_user):
    cup = event(2, rounds=1)
    cup.do("chat", "player0", text="mine")
    cup.do("chat", "player1", text="theirs")
    cup.start()
    cup.finish_round()
    exports = {k: v for app in registered() for k, v in app.export(make_user("player0")).items()}[
        "tournaments"
    ]
    assert [line["text"] for line in exports["chat"]] == ["mine"]
    assert (exports["entries"][0]["rank"], exports["results"][0]["match"]) == (1, cup.tables[0]["match"])
