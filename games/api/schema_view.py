"""The route of the OpenAPI schema."""

from typing import Any, ClassVar

from django.http import HttpResponse
from django.utils import translation
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView
from rest_framework.request import Request


class CachedSchemaView(SpectacularAPIView):
    """Making the schema takes longer than any page, and gives the same text each time."""

    _replies: ClassVar[dict[tuple[str | None, str], tuple[bytes, dict[str, str]]]] = {}

    @extend_schema(exclude=True)
    def get(self, request: Request, *args: Any, **kwargs: Any) -> Any:
        # Anything else in the query could change the schema, and is too rare to be worth keeping.
        media_type = request.accepted_renderer.media_type
        if request.query_params.keys() - {"format"} or "indent" in request.accepted_media_type:
            return super().get(request, *args, **kwargs)  # type: ignore[no-untyped-call]
        key = translation.get_language(), media_type
        if key not in self._replies:
            made = super().get(request, *args, **kwargs)  # type: ignore[no-untyped-call]
            made = self.finalize_response(request, made).render()
            self._replies[key] = made.content, dict(made.headers)
        content, headers = self._replies[key]
        return HttpResponse(content, headers=headers)
