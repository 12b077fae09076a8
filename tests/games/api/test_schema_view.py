from unittest import mock

from drf_spectacular.generators import SchemaGenerator


def test_the_schema_is_made_once_for_each_format(client, db):
    first = [client.get(f"/api/v1/schema/{query}") for query in ("", "?format=json")]
    assert first[0].content.startswith(b"openapi:") and first[1].json()["paths"]
    with mock.patch.object(SchemaGenerator, "get_schema", side_effect=AssertionError):
        again = [client.get(f"/api/v1/schema/{query}") for query in ("", "?format=json")]
    for reply, repeat in zip(first, again, strict=True):
        assert (repeat.content, repeat["Content-Type"]) == (reply.content, reply["Content-Type"])
