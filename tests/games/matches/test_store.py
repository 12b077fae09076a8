"""The general writer stores whatever an edit changes, with no need to be told."""

from datetime import UTC, datetime

import pytest

from games import signals
from games.matches import match_cache, store
from games.models import Match, Seat

pytestmark = pytest.mark.django_db(transaction=True)

OTHER_VALUES = {
    "BooleanField": lambda old: not old,
    "CharField": lambda old: "x",
    "TextField": lambda old: old + " ",
    "DateTimeField": lambda old: datetime(2020, 1, 1, tzinfo=UTC),
    "JSONField": lambda old: {**old, "new": 1} if isinstance(old, dict) else ["new"],
}
# These name the row, or are kept by the draft itself, or are bound by a constraint that others' tests cover.
FIXED = {"id", "match_id", "revision", "seat_clocks", "status", "ending"}


def columns(row):
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


@pytest.mark.parametrize("model", [Match, Seat])
def test_every_column_is_stored(race, make_user, monkeypatch, model):
    monkeypatch.setattr(store, "announce", lambda draft: None)
    monkeypatch.setattr(store, "_signals_for", lambda *_: [])
    stranger = make_user("eirik")
    for field in model._meta.concrete_fields:
        if field.attname in FIXED:
            continue
        table = race()
        row_of = (lambda match: match) if model is Match else (lambda match: match.seat_list[1])
        old = getattr(row_of(table.match), field.attname)
        other = OTHER_VALUES.get(field.get_internal_type(), lambda old: (old or 0) + 7)
        new = stranger.pk if field.is_relation else other(old)
        store.change(table.id, lambda draft: setattr(row_of(draft.match), field.attname, new))  # noqa: B023
        assert getattr(row_of(table.match), field.attname) == new != old, field.name
        assert columns(row_of(match_cache.get(table.id))) == columns(row_of(table.match))


def test_changes_inside_options_and_clocks_are_stored(race):
    def edit(draft):
        draft.match.options["new"] = 1
        draft.match.clocks[1].strikes = 2

    table = race()
    store.change(table.id, edit)
    assert (table.match.options["new"], table.match.clocks[1].strikes) == (1, 2)


def test_what_a_receiver_changes_is_stored(race):
    def unlist(match, **_):
        match.listed, match.seat_list[0].rating = False, 1234

    table = race()
    signals.match_ended.connect(unlist)
    try:
        store.change(table.id, lambda draft: draft.leave(0, "resigned"))
    finally:
        signals.match_ended.disconnect(unlist)
    assert (table.match.listed, table.match.seat_list[0].rating) == (False, 1234)


def test_only_the_seat_that_changed_is_written(race, django_assert_max_num_queries):
    table = race()
    with django_assert_max_num_queries(8) as captured:
        store.change(table.id, lambda draft: setattr(draft.match.seat_list[1], "rating", 1234))
    updates = [query["sql"].split(" WHERE")[0] for query in captured if query["sql"].startswith("UPDATE")]
    assert updates == ['UPDATE "games_match" SET "revision" = 2', 'UPDATE "games_seat" SET "rating" = 1234']
