from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from config.operations.backups import restore


class Command(BaseCommand):
    help = "Put a backup in the place of an embedded site, which must be stopped."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a file made by the backup command")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            replaced = restore(file)
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}.") from None
        self.stdout.write(
            f"Restored {file}." + (f" The site that was there is in {replaced}." if replaced else "")
        )
