"""Makes `User.email` a copy of the user's main `EmailAddress` again.

Version 0.1's admin edited the rows and left `User.email` as it was. allauth then brought that replaced
address back as an unconfirmed row. `createsuperuser` could also leave capitals, which no search finds.
"""

from typing import Any

from django.db import migrations
from django.db.models import Exists, F, OuterRef, Q, Subquery
from django.db.models.functions import Lower


def align_addresses(apps: Any, schema_editor: Any) -> None:
    users = apps.get_model("accounts", "User").objects
    rows = apps.get_model("account", "EmailAddress").objects

    better = rows.filter(Q(verified=True) | Q(primary=True), user=OuterRef("user"))
    brought_back = rows.filter(Exists(better), verified=False, primary=False, email=F("user__email"))
    brought_back.delete()

    for row in rows.exclude(email=Lower("email")):
        twins = rows.filter(email=row.email.lower()).exclude(pk=row.pk)
        if not twins.filter(Q(user=row.user_id) | Q(verified=True)).exists():
            rows.filter(pk=row.pk).update(email=row.email.lower())

    main = rows.filter(user=OuterRef("pk")).order_by("-verified", "-primary", "-pk")
    users.filter(Exists(main)).update(email=Subquery(main.values("email")[:1]))


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial"), ("account", "0009_emailaddress_unique_primary_email")]
    operations = [migrations.RunPython(align_addresses, migrations.RunPython.noop)]
