from typing import Any

from drf_spectacular.openapi import AutoSchema
from rest_framework import serializers


class ErrorSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    detail = serializers.CharField(help_text="A sentence, in the caller's language.")


class SchemaWithErrors(AutoSchema):
    """Adds the replies for a refusal and an outage to every route."""

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            content = {
                "application/json": {"schema": self.resolve_serializer(ErrorSerializer, "response").ref}
            }
            operation["responses"]["4XX"] = {
                "description": "Refused; nothing has changed.",
                "content": content,
            }
            operation["responses"]["503"] = {
                "description": "The database or Redis is away; try again.",
                "headers": {"Retry-After": {"description": "Seconds.", "schema": {"type": "integer"}}},
                "content": content,
            }
        return operation
