"""Admin lists that cost the same however many rows the database has."""

from functools import cached_property
from typing import Any

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.views.main import ChangeList
from django.core.paginator import Paginator
from django.db.models import Model
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.safestring import SafeString

MOST_ROWS = 1000


class CappedPaginator(Paginator[Any]):
    """Counts no further than `MOST_ROWS`; a search or a filter reaches the rest."""

    @cached_property
    def count(self) -> int:
        rows: Any = self.object_list
        return int(rows.order_by().values("pk")[:MOST_ROWS].count())


class CheapChangeList(ChangeList):
    """Django resolves each row's address again before it adds the list's filters. This just adds them."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._link_query = f"?{self.preserved_filters}" if self.preserved_filters else ""
        self.preserved_filters = ""

    def url_for_result(self, result: Model) -> str:
        return super().url_for_result(result) + self._link_query


class CheapList(admin.ModelAdmin[Any]):
    """Give it an `ordering` that is unique and indexed."""

    paginator = CappedPaginator
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    list_per_page = 20
    sortable_by = ()

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return CheapChangeList

    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        # Django lets a URL filter by any column, which could reveal a secret or an address letter by letter.
        filters: Any = self.list_filter
        return any(
            lookup in (f"{each}__exact", f"{each}__id__exact")
            if isinstance(each, str)
            else lookup == each.parameter_name
            for each in filters
        )

    def action_checkbox(self, row: Model) -> SafeString:
        """Django's own version is slow, because it renders a template for each row."""
        box = '<input type="checkbox" name="{}" value="{}" class="action-select" aria-label="Select {}">'
        return format_html(box, ACTION_CHECKBOX_NAME, row.pk, row)
