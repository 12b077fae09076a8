from typing import Any

from django.db import migrations, models


def name_the_sources(apps: Any, schema_editor: Any) -> None:
    matches = apps.get_model("games", "Match").objects.using(schema_editor.connection.alias)
    matches.filter(host=None).exclude(ladder="").update(source="queue", source_id=models.F("ladder"))
    matches.exclude(rematch_of=None).update(source="rematch", source_id=models.F("rematch_of"))


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_seat_by_invitation"),
    ]

    operations = [
        migrations.RenameModel(
            old_name="Pulse",
            new_name="Heartbeat",
        ),
        migrations.AddField(
            model_name="match",
            name="disabled_features",
            field=models.TextField(blank=True, help_text="With a blank between them."),
        ),
        migrations.AddField(
            model_name="match",
            name="no_show",
            field=models.CharField(
                choices=[("abort", "Abort"), ("forfeit", "Forfeit")], default="abort", max_length=7
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="seating",
            field=models.CharField(
                choices=[("shuffled", "Shuffled"), ("given", "Given")], default="shuffled", max_length=8
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="source",
            field=models.CharField(
                default="table", help_text="What created it, such as the queue.", max_length=20
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="source_id",
            field=models.CharField(blank=True, help_text="What it belongs to in its source.", max_length=40),
        ),
        migrations.AddField(
            model_name="match",
            name="start",
            field=models.CharField(
                choices=[("dealt", "Dealt"), ("given", "Given")], default="dealt", max_length=5
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(("start", "dealt"), ("ladder", ""), _connector="OR"),
                name="rated_match_is_dealt",
            ),
        ),
        migrations.RunPython(name_the_sources, migrations.RunPython.noop),
    ]
