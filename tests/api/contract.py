"""Checks requests and replies against the site's OpenAPI schema."""

import re
from datetime import datetime

from jsonschema import Draft4Validator, FormatChecker

PREFIX = "/api/v1/"
FORMATS = FormatChecker(["date"])


@FORMATS.checks("date-time", raises=ValueError)
def _has_a_time_zone(value):
    return not isinstance(value, str) or datetime.fromisoformat(value).tzinfo is not None


def strict(schema):
    """An OpenAPI 3.0 schema as a JSON Schema, in which an object may have only the keys that it lists."""
    schema = dict(schema)
    if "properties" in schema:
        schema["properties"] = {key: strict(each) for key, each in schema["properties"].items()}
        schema.setdefault("additionalProperties", False)
    for keyword in ("items", "additionalProperties"):
        if isinstance(schema.get(keyword), dict):
            schema[keyword] = strict(schema[keyword])
    for keyword in ("allOf", "anyOf", "oneOf"):
        if keyword in schema:
            schema[keyword] = list(map(strict, schema[keyword]))
    return {"anyOf": [{"type": "null"}, schema]} if schema.pop("nullable", False) else schema


class Contract:
    """Makes requests, checks them, and remembers which of the schema's replies it has not yet seen."""

    def __init__(self, document):
        self._components = {name: strict(each) for name, each in document["components"]["schemas"].items()}
        self.operations = {
            (method, path.removeprefix(PREFIX)): operation
            for path, methods in document["paths"].items()
            for method, operation in methods.items()
        }
        self.unseen = {
            (*name, status)
            for name, operation in self.operations.items()
            for status in operation["responses"]
        }

    def call(self, client, method, route, body=None, *, status=200):
        """The reply's JSON, which must come with this status and fit the schema."""
        response = getattr(client, method)(PREFIX + route, body)
        assert response.status_code == status, (method, route, response.text)
        name = self._find(method, route)
        operation = self.operations[name]
        if body is not None and status < 400:
            self._validate(body, operation["requestBody"]["content"]["application/json"])
        listed = str(status) if str(status) in operation["responses"] else f"{status // 100}XX"
        assert listed in operation["responses"], f"The schema lacks status {status} for {name}."
        reply = operation["responses"][listed]
        self._validate(response.json(), reply["content"][response["Content-Type"]])
        assert all(header in response for header in reply.get("headers", ())), (name, response.headers)
        self.unseen.discard((*name, listed))
        return response.json()

    def _find(self, method, route):
        path = route.partition("?")[0]
        for name in self.operations:
            if name[0] == method and re.fullmatch(re.sub(r"{\w+}", "[^/]+", name[1]), path):
                return name
        raise AssertionError(f"The schema lacks {method} {path}.")

    def _validate(self, value, content):
        schema = {**strict(content["schema"]), "components": {"schemas": self._components}}
        Draft4Validator(schema, format_checker=FORMATS).validate(value)
