from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser


class Command(BaseCommand):
    help = "Print LONGHOUSE_URL as a proxy needs it: in lower-case ASCII, with no trailing slash."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--envfile", type=Path, help="also write it there, for `caddy run --envfile`")

    def handle(self, *args: Any, envfile: Path | None, **options: Any) -> None:
        if not settings.SITE_URL:
            raise CommandError("LONGHOUSE_URL is not set.")
        if envfile:
            try:
                envfile.write_text(f"LONGHOUSE_URL={settings.SITE_URL}\n")
            except OSError as error:
                raise CommandError(f"Cannot write --envfile {envfile}: {error.strerror}.") from None
        self.stdout.write(settings.SITE_URL)
