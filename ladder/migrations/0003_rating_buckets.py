from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ladder", "0002_uncounted_games_and_reinstated_lapses"),
    ]

    operations = [
        migrations.RenameModel(
            old_name="Rung",
            new_name="RatingBucket",
        ),
        migrations.RemoveConstraint(
            model_name="ratingbucket",
            name="rung_once",
        ),
        migrations.AddConstraint(
            model_name="ratingbucket",
            constraint=models.UniqueConstraint(
                fields=("ladder", "section", "value"), name="rating_bucket_once"
            ),
        ),
    ]
