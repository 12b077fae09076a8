"""The figures on the admin's front page. Each query uses an index."""

from datetime import timedelta

from django import template
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts.models import User
from accounts.presence import online_users
from games.matches import site_time
from games.models import Match, Move, Status
from ladder.matchmaking import queue
from moderation.conflict_of_interest import reports_for

DEADLINE_SLACK_SECONDS = 5
BOT_SLACK = timedelta(seconds=30)

register = template.Library()


@register.simple_tag
def site_overview(moderator: User) -> dict[str, object]:
    now = site_time.last_known_up()
    deadlines = Match.objects.filter(deadline__lt=now - DEADLINE_SLACK_SECONDS).count()
    bots = _overdue_bot_moves(now)
    return {
        "online": online_users().count(),
        "running": Match.objects.filter(status=Status.RUNNING).count(),
        "reports": reports_for(moderator).filter(closed_at=None).count(),
        "queues": queue.lengths(),
        "overdue": deadlines + bots,
        "overdue_deadlines": deadlines,
        "overdue_bots": bots,
    }


def _overdue_bot_moves(now: float) -> int:
    uncalled = Q(bot_called__lt=now - BOT_SLACK.total_seconds())
    # The sweep renews `bot_called` even while no worker answers, so the last move's age counts too.
    last_move = Move.objects.filter(match=OuterRef("pk"), number=OuterRef("version"))
    long_ago = timezone.now() - BOT_SLACK
    unanswered = Q(started_at__lt=long_ago) & ~Exists(last_move.filter(played_at__gte=long_ago))
    return Match.objects.filter(uncalled | unanswered, bot_called__isnull=False).count()
