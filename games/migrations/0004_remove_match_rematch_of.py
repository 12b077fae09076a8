"""PostgreSQL may refuse to alter a database table whose rows the same transaction has changed."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0003_match_specification")]

    operations = [migrations.RemoveField(model_name="match", name="rematch_of")]
