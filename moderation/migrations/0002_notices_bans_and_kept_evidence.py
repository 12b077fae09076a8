import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("moderation", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Ban",
            fields=[
                (
                    "act",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="moderation.act",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="KeptEvidence",
            fields=[
                (
                    "report",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="kept",
                        serialize=False,
                        to="moderation.report",
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        blank=True, help_text="If the name is what was reported.", max_length=150
                    ),
                ),
                (
                    "lines",
                    models.JSONField(default=list, help_text="The accused's own lines in the match's chat."),
                ),
                ("erase_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.AddField(
            model_name="act",
            name="changed",
            field=models.CharField(
                blank=True, db_default="", help_text="What an edit changed, without values.", max_length=100
            ),
        ),
        migrations.AddField(
            model_name="act",
            name="note_is_for_player",
            field=models.BooleanField(
                db_default=False, default=False, verbose_name="the player may read the reason"
            ),
        ),
        migrations.AddField(
            model_name="act",
            name="own_cause",
            field=models.BooleanField(
                db_default=False, default=False, help_text="An administrator ruled in their own cause."
            ),
        ),
        migrations.AlterField(
            model_name="act",
            name="kind",
            field=models.CharField(
                choices=[
                    ("warn", "Warn"),
                    ("silence", "Silence"),
                    ("unsilence", "Unsilence"),
                    ("ban", "Ban"),
                    ("unban", "Unban"),
                    ("abort", "Abort"),
                    ("annul", "Annul"),
                    ("reinstate", "Reinstate"),
                    ("forgive", "Forgive"),
                    ("take_out", "Take out of the queue"),
                    ("rename", "Rename"),
                    ("edit", "Edit"),
                    ("dismiss", "Dismiss"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="act",
            name="note",
            field=models.TextField(blank=True, verbose_name="reason"),
        ),
        migrations.AlterField(
            model_name="act",
            name="until",
            field=models.DateTimeField(blank=True, help_text="The end of a silence or a ban.", null=True),
        ),
        migrations.AlterField(
            model_name="act",
            name="user",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="acts_received",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "warning",
                    models.TextField(blank=True, help_text="In place of an act: a warning from version 0.1."),
                ),
                (
                    "act",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="moderation.act",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
