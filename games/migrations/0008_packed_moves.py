import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_held_seats_and_ratings_after"),
    ]

    operations = [
        migrations.CreateModel(
            name="PackedMoves",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="packed_moves",
                        serialize=False,
                        to="games.match",
                    ),
                ),
                ("data", models.BinaryField(help_text="In the format of games.storage.packed_format.")),
            ],
            options={
                "verbose_name_plural": "packed moves",
            },
        ),
    ]
