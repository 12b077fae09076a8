from django.db import migrations


class Migration(migrations.Migration):
    # Unread warnings become notices first.
    dependencies = [
        ("accounts", "0002_align_addresses"),
        ("moderation", "0003_carry_over_warnings_and_evidence"),
    ]
    operations = [migrations.RemoveField("user", "warning")]
