from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F


def carry_site_time_over(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Stored deadlines stay valid, because site time goes on from the last heartbeat."""
    site_time = F("beat_at") - F("downtime")
    rows = apps.get_model("games", "Heartbeat").objects.using(schema_editor.connection.alias)
    rows.update(site_time=site_time, counted_until=site_time)


def restore_downtime(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    rows = apps.get_model("games", "Heartbeat").objects.using(schema_editor.connection.alias)
    rows.update(beat_at=F("site_time"), downtime=0)


class Migration(migrations.Migration):
    dependencies = [("games", "0009_pack_ended_matches")]

    operations = [
        migrations.AddField("heartbeat", "site_time", models.FloatField(default=0), preserve_default=False),
        migrations.AddField("heartbeat", "counted_until", models.FloatField(default=0)),
        migrations.AddField("heartbeat", "processes", models.JSONField(default=dict)),
        migrations.AddField("heartbeat", "revision", models.BigIntegerField(default=0)),
        migrations.AlterField("heartbeat", "beat_at", models.FloatField(default=0)),
        migrations.RunPython(carry_site_time_over, restore_downtime),
        migrations.RemoveField("heartbeat", "beat_at"),
        migrations.RemoveField("heartbeat", "downtime"),
    ]
