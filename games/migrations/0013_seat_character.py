from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0012_time_limit")]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="character",
            field=models.CharField(
                blank=True,
                db_default="",
                default="",
                help_text="Who the house bot is, if the seat is its own.",
                max_length=20,
            ),
        ),
    ]
