"""A compiled query gives what its queryset gives. These also guard an upgrade of Django."""

from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.compiled_queries import compiled_query
from accounts.models import User
from games.models import Seat
from tests.harness.playing import begin
from tests.harness.threads import together


def joined(since, names, without, *, newest_first=False):
    users = User.objects.filter(date_joined__gte=since, username__in=names).exclude(pk__in=without)
    return users.order_by("-pk" if newest_first else "pk").values_list("username", "date_joined", "is_bot")


def test_the_rows_are_those_of_the_queryset_for_any_arguments(make_user):
    now, names = timezone.now(), ["astrid", "烏鴉", "o'%s"]
    ids = [make_user(name, date_joined=now + timedelta(days=n)).pk for n, name in enumerate(names)]
    compiled, lengths = compiled_query(joined), set()
    for since in (now, now + timedelta(microseconds=1), now + timedelta(days=9)):
        for wanted in (names, names[:1], names[2:], []):
            for without in ([], ids[:1], ids[1:]):
                for newest_first in (False, True):
                    rows = compiled(since, wanted, without, newest_first=newest_first)
                    assert rows == list(joined(since, wanted, without, newest_first=newest_first))
                    lengths.add(len(rows))
    assert lengths == {0, 1, 2, 3}


def test_it_is_built_once_and_reads_the_database_every_time(db, django_assert_num_queries):
    built = []

    @compiled_query
    def seats_of(match_id):
        built.append(match_id)
        return Seat.objects.filter(match=match_id).select_related("user").order_by("user__username")

    first, second = begin("ravens"), begin("ravens", ["carl", "dagny"])
    with django_assert_num_queries(2):
        names = [seat.user.username for match_id in (first, second) for seat in seats_of(match_id)]
    assert names == ["astrid", "bjorn", "carl", "dagny"]
    Seat.objects.update(place=7)
    assert [seat.place for seat in seats_of(first)] == [7, 7]
    assert len(built) == 1


@pytest.mark.django_db(transaction=True)
def test_each_thread_uses_its_own_connection_and_keeps_the_lock(make_user):
    locked = compiled_query(lambda name: User.objects.filter(username=name).select_for_update())

    def read(name):
        with transaction.atomic(), CaptureQueriesContext(connection) as queries:
            [user] = locked(name)
        return user.username, "FOR UPDATE" in queries[0]["sql"]

    names = [make_user(name).username for name in ("astrid", "bjorn", "carl")]
    expected = [(name, connection.features.has_select_for_update) for name in names]
    assert together(*(lambda name=name: read(name) for name in names)) == expected
