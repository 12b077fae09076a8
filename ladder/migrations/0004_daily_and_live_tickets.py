"""A ticket gets an id of its own, so that a user can hold two.

Django cannot move a primary key, so the database table is made anew. Renaming the old one instead would take
the admin's permissions with it.
"""

import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

COLUMNS = "user_id, ladder, clock, rating, since, match_id"


class Migration(migrations.Migration):
    dependencies = [("ladder", "0003_rating_buckets")]

    operations = [
        migrations.RunSQL(
            f"CREATE TABLE ladder_ticket_copy AS SELECT {COLUMNS} FROM ladder_ticket",
        ),
        migrations.DeleteModel("Ticket"),
        migrations.CreateModel(
            name="Ticket",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("user", models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="tickets")),
                ("ladder", models.CharField(max_length=40)),
                ("clock", models.CharField(max_length=10)),
                ("rating", models.IntegerField()),
                ("since", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "match",
                    models.ForeignKey("games.match", models.CASCADE, blank=True, null=True, related_name="+"),
                ),
            ],
            options={
                "verbose_name_plural": "queue",
                "indexes": [
                    models.Index(
                        fields=["ladder", "clock", "rating"],
                        condition=models.Q(match=None),
                        name="ticket_waiting",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=["user"], condition=models.Q(clock="daily"), name="daily_ticket_once"
                    ),
                    models.UniqueConstraint(
                        fields=["user"], condition=~models.Q(clock="daily"), name="live_ticket_once"
                    ),
                ],
            },
        ),
        migrations.RunSQL(
            [
                f"INSERT INTO ladder_ticket ({COLUMNS}) SELECT {COLUMNS} FROM ladder_ticket_copy",
                "DROP TABLE ladder_ticket_copy",
            ],
        ),
    ]
