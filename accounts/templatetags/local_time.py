"""Dates for pages. `js/local-time.js` rewrites them in the reader's time zone."""

from datetime import datetime

from django import template
from django.template.defaultfilters import date
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
def local_time(moment: datetime, style: str = "date") -> SafeString:
    """The style is "month", "date" or "moment". Without scripts, the reader sees UTC."""
    text = date(moment, "YEAR_MONTH_FORMAT" if style == "month" else "DATE_FORMAT")
    if style == "moment":
        text += date(moment, ", H:i e")
    return format_html('<time datetime="{}" data-local-time="{}">{}</time>', moment.isoformat(), style, text)
