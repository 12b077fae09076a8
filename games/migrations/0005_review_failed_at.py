from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_remove_match_rematch_of"),
    ]

    operations = [
        migrations.AddField(
            model_name="review",
            name="failed_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
    ]
