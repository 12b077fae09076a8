"""The check of replies against the schema can fail."""

import pytest
from jsonschema import ValidationError

from tests.api.contract import Contract


@pytest.fixture
def document(api):
    return api().get("/api/v1/schema/", {"format": "json"}).json()


@pytest.mark.parametrize(
    ("key", "description", "complaint"),
    [
        ("name", None, "'name' was unexpected"),
        ("name", {"type": "integer"}, "is not of type 'integer'"),
        ("name", {"type": "integer", "nullable": True}, "is not valid under any"),
        ("first_day", {"type": "string", "format": "date-time"}, "is not a 'date-time'"),
    ],
)
def test_a_nested_key_that_is_not_as_described_fails(api, document, key, description, complaint):
    properties = document["components"]["schemas"]["Season"]["properties"]
    del properties[key]
    if description:
        properties[key] = description
    with pytest.raises(ValidationError, match=complaint):
        Contract(document).call(api(), "get", "ladders/")


def test_a_null_fails_unless_the_schema_allows_it(api, document):
    Contract(document).call(api(), "get", "ladders/ravens/")
    del document["components"]["schemas"]["Standings"]["properties"]["you"]["nullable"]
    with pytest.raises(ValidationError, match="None is not of type 'object'"):
        Contract(document).call(api(), "get", "ladders/ravens/")


def test_a_call_counts_for_its_own_operation_and_status_alone(api, document):
    contract = Contract(document)
    before = set(contract.unseen)
    contract.call(api(), "get", "ladders/chess/", status=404)
    assert before - contract.unseen == {("get", "ladders/{ladder}/", "4XX")}
