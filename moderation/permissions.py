"""The Moderators group and its permissions."""

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import connections

NAME = "Moderators"
PERMISSIONS = {
    "accounts": ["view_user"],
    "clubs": ["view_club"],
    "games": ["view_match"],
    "ladder": ["view_lapse", "view_ticket"],
    "moderation": ["moderate", "view_report", "view_act"],
    "tournaments": ["view_tournament"],
}


def make_moderators_group(using: str, **_: object) -> None:
    """Create or complete the group after every migration. Permissions added by an operator stay."""
    if Group._meta.db_table not in connections[using].introspection.table_names():
        return
    group, _made = Group.objects.using(using).get_or_create(name=NAME)
    for app, codenames in PERMISSIONS.items():
        # Django's own receiver may not have created these permissions yet.
        create_permissions(apps.get_app_config(app), verbosity=0, using=using)
        group.permissions.add(
            *Permission.objects.using(using).filter(content_type__app_label=app, codename__in=codenames)
        )
