from itertools import islice
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from accounts.models import User
from config import environment
from config.operations.locks import lock_data_folder

SOURCE = "embedded"
BATCH = 500


class Command(BaseCommand):
    help = "Copy the stopped embedded site in LONGHOUSE_DATA into the empty database of DATABASE_URL."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        if settings.EMBEDDED:
            raise CommandError("Set DATABASE_URL and REDIS_URL to the cluster that the site moves to.")
        if not settings.SQLITE_PATH.exists():
            raise CommandError(f"There is no site in LONGHOUSE_DATA ({settings.DATA_FOLDER}).")
        source = connections.configure_settings({"default": environment.sqlite(settings.SQLITE_PATH)})
        connections.settings[SOURCE] = source["default"]
        with lock_data_folder():
            executor = MigrationExecutor(connections[SOURCE])
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                raise CommandError("The embedded site is from an older version. Run `migrate` on it first.")
            call_command("migrate", verbosity=0)
            if User.objects.exists():
                raise CommandError("The database of DATABASE_URL has users already. It must be empty.")
            rows = _copy_everything()
        self.stdout.write(f"Copied {rows} rows. The embedded database is unchanged.")


@transaction.atomic
def _copy_everything() -> int:
    models = [m for m in apps.get_models(include_auto_created=True) if m._meta.managed and not m._meta.proxy]
    # Rows that `migrate` created, such as permissions, are replaced, because the copied rows refer to ids.
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), [m._meta.db_table for m in models]))
    rows = sum(_copy(model) for model in models)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
    return rows


def _copy(model: type[Model]) -> int:
    manager: Any = model._base_manager
    fields = [field for field in model._meta.concrete_fields if not field.generated]
    rows = manager.using(SOURCE).iterator(BATCH)
    while batch := list(islice(rows, BATCH)):
        manager._insert(
            batch, fields, using="default", raw=True
        )  # `bulk_create` would renew `auto_now` times.
    copied = int(manager.count())
    if copied != manager.using(SOURCE).count():
        raise CommandError(f"Not every row of {model._meta.db_table} arrived. Nothing was kept.")
    return copied
