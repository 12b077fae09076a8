from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from games.models import Seat
from ladder.models import Ticket
from tests.ladder.factories import begin, rated, result


def test_earlier_seats_get_what_a_new_result_would_store(make_user):
    astrid, bjorn = make_user("astrid"), make_user("bjorn")
    for _ in range(6):
        result(astrid, bjorn)
    for number in range(6):
        result(astrid, make_user(f"rival{number}"))
    result(astrid, rated("carl", 700))
    result(make_user("program", is_bot=True), "easy", ladder="ravens-bots")
    columns = Seat.objects.order_by("pk").values_list("rating_after", "provisional_after", "rating_reason")
    stored = list(columns)
    assert {reason for *_, reason in stored} == {"", "repeated", "expected"}
    Seat.objects.update(rating_after=None, provisional_after=False, rating_reason="")
    import_module("ladder.migrations.0005_ratings_after_matches").fill_in(apps, None)
    assert list(columns.all()) == stored


@pytest.mark.django_db(transaction=True)
def test_stored_tickets_survive_getting_ids(make_user):
    astrid, bjorn = make_user("astrid"), make_user("bjorn")
    match, loader = begin(astrid, bjorn), MigrationLoader(connection)
    before = loader.project_state(("ladder", "0003_rating_buckets"))
    old = before.apps.get_model("ladder", "Ticket")
    with connection.schema_editor() as editor:
        editor.delete_model(Ticket)
    with connection.schema_editor() as editor:
        editor.create_model(old)
    old.objects.create(user_id=astrid.pk, ladder="catan", clock="daily", rating=1400)
    old.objects.create(user_id=bjorn.pk, ladder="ravens", clock="quick", rating=1600, match_id=match.id)
    columns = ("user", "ladder", "clock", "rating", "since", "match")
    stored = set(old.objects.values_list(*columns))
    with connection.schema_editor() as editor:
        loader.get_migration("ladder", "0004_daily_and_live_tickets").apply(before, editor)
    assert set(Ticket.objects.values_list(*columns)) == stored
    assert Ticket.objects.create(user=astrid, ladder="catan", clock="quick", rating=1400).pk == 3
