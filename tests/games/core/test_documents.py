"""A file that is not a record is refused in the site's own words, and never in Python's."""

import pytest


@pytest.mark.parametrize(
    ("content", "detail"),
    [
        (b"\x89PNG\r\n\x1a\n\xff", "This is not valid JSON: it is not text in UTF-8, UTF-16 or UTF-32."),
        (b" \r\n", "This is not valid JSON: it is empty."),
        (b'{"game": "rav', "This is not valid JSON: it breaks off before its end."),
        (b'{"game": "ravens",\n', "This is not valid JSON: it breaks off before its end."),
        (b"<!doctype html>", "This is not valid JSON: see line 1, column 1."),
        (b'{\n "game" "ravens"}', "This is not valid JSON: see line 2, column 9."),
        (b'{"game": ' + b"1" * 5000 + b"}", "This holds a number that is too long."),
        (b'{"name": "astrid"}', "This is not a record: it names no “game”."),
        (b"", "This is not a record: it names no “game”."),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_the_cause_is_named(client, db, content, detail):
    reply = client.post("/api/v1/records/replay/", content, content_type="application/json")
    assert (reply.status_code, reply.json()) == (400, {"code": "bad_document", "detail": detail})
