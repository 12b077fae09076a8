from django.conf import settings
from django.contrib.staticfiles.storage import StaticFilesStorage

from frontend.assets.build import current_build


class HashedStorage(StaticFilesStorage):
    """Makes `{% static %}` give the address under which a file may be cached for good."""

    def url(self, name: str | None) -> str:
        return super().url(name if settings.DEBUG else f"{current_build().hash}/{name}")
