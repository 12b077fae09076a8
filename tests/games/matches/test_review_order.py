import pytest

from games.bots import process_pool
from games.matches import archive, review_order
from games.matches.actions import resign


@pytest.fixture
def tables(race):
    found = [race() for _ in range(4)]
    for table in found:
        resign(match_id=table.id, user_id=table.users[0].pk)
    return found


@pytest.fixture
def written(monkeypatch):
    """The matches whose reviews were written, in order."""
    order = []

    def run(review_record, game, record):
        order.append(record["id"])
        return review_record(game, record)

    monkeypatch.setattr(process_pool.REVIEWS, "run", run)
    return order


def ask(client, table):
    return client.post(table.url + "review/")


def work(queued):
    for _, match_id in queued("reviews"):
        archive.write_review(match_id=match_id)


def test_one_persons_many_reviews_do_not_hold_up_anothers_only_one(api, tables, queued, written):
    eager, other = map(api, tables[0].users)
    for client, table in zip((eager, eager, eager, other), tables, strict=True):
        assert ask(client, table).json()["status"] == "pending"
    work(queued)
    assert written == [tables[index].id for index in (0, 3, 1, 2)]


def test_whoever_has_got_their_review_is_first_again(api, tables, queued, written):
    eager, other = map(api, tables[0].users)
    ask(other, tables[0])
    work(queued)
    ask(eager, tables[1]), ask(eager, tables[2]), ask(other, tables[3])
    work(queued)
    assert written == [tables[index].id for index in (0, 1, 3, 2)]


def test_one_person_cannot_fill_the_queue(api, tables, queued, monkeypatch):
    monkeypatch.setattr(review_order, "MOST_WAITING_FURTHER", 2)
    eager, other = map(api, tables[0].users)
    assert [ask(eager, table).status_code for table in tables[:3]] == [200, 200, 429]
    assert eager.get(tables[2].url + "review/").json() == {"status": "none"}
    assert ask(other, tables[3]).status_code == 200


def test_a_review_that_fails_does_not_take_with_it_the_one_that_let_it_past(api, tables, queued, monkeypatch):
    def run(review_record, game, record):
        return 1 / 0 if record["id"] == tables[2].id else review_record(game, record)

    monkeypatch.setattr(process_pool.REVIEWS, "run", run)
    eager, other = map(api, tables[0].users)
    ask(eager, tables[0]), ask(eager, tables[1]), ask(other, tables[2])
    work(queued)
    assert eager.get(tables[1].url + "review/").json()["status"] == "ready"
    assert other.get(tables[2].url + "review/").status_code == 409
