"""Prometheus metrics, for whoever holds LONGHOUSE_METRICS_TOKEN or is a superuser."""

from collections.abc import Iterator

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from games import background
from games.bots import load
from games.matches import site_time
from games.models import Match, Status
from ladder.matchmaking import queue


class SiteFigures:
    """Read from the database, the broker and the cache, so every web process reports the same."""

    def collect(self) -> Iterator[Metric]:
        late = site_time.now() - site_time.OVERDUE_SECONDS
        for name, meaning, matches in (
            ("running_matches", "Matches being played.", Match.objects.filter(status=Status.RUNNING)),
            (
                "overdue_deadlines",
                "Deadlines that have not been enforced.",
                Match.objects.filter(deadline__lt=late),
            ),
            (
                "waiting_bots",
                "Matches in which a bot is to move.",
                Match.objects.filter(bot_called__isnull=False),
            ),
        ):
            yield GaugeMetricFamily(f"longhouse_{name}", meaning, matches.count())
        for name, meaning, by_ladder in (
            ("queue_length", "Players waiting for a ranked match.", queue.lengths()),
            ("queue_wait_seconds", "The longest present wait.", queue.longest_waits()),
        ):
            family = GaugeMetricFamily(f"longhouse_{name}", meaning, labels=["ladder"])
            for ladder, value in by_ladder.items():
                family.add_metric([ladder], value)
            yield family
        yield _waiting_tasks()
        yield _efforts()


def _waiting_tasks() -> Metric:
    family = GaugeMetricFamily("longhouse_waiting_tasks", "Tasks that no worker has taken.", labels=["queue"])
    for name in background.MAX_WAITING:
        family.add_metric([name], background.queue_length(name))
    return family


def _efforts() -> Metric:
    meaning = "Turns and hints of bots that search, by the share of their work budget that they got."
    family = CounterMetricFamily("longhouse_bot_searches", meaning, labels=["work", "effort"])
    for (work, effort), count in load.effort_counts().items():
        family.add_metric([work, f"{effort:g}"], count)
    return family


@never_cache
@require_safe
def export(request: HttpRequest) -> HttpResponse:
    token = settings.METRICS_TOKEN
    has_token = token and constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {token}")
    if not (has_token or request.user.is_superuser):
        raise Http404
    return HttpResponse(generate_latest() + generate_latest(SiteFigures()), content_type=CONTENT_TYPE_LATEST)
