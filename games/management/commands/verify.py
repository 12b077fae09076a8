import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.catalogue import find_game
from games.core.notation import MAX_DOCUMENT_BYTES, read_document
from games.core.records import verify
from games.rules import Refusal


class Command(BaseCommand):
    help = "Draw every outcome of a record again from its secret and salts. Exits with 1 if one differs."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("record", help="a downloaded record, or - for standard input")

    def handle(self, *args: Any, record: str, **options: Any) -> None:
        try:
            with sys.stdin.buffer if record == "-" else Path(record).open("rb") as file:
                document = read_document(file.read(MAX_DOCUMENT_BYTES + 1))
            findings = verify(find_game(document.get("game")), document)
        except OSError as error:
            raise CommandError(f"{record}: {error.strerror}.") from None
        except Refusal as refusal:
            raise CommandError(f"{record}: {refusal}") from None
        given = findings.get("given", ())
        drawn_at_start = "" if given else "the seats, the deal and "
        self.stdout.write(
            f"Fair: {drawn_at_start}all {findings['outcomes']} outcomes of {findings['moves']} moves "
            f"follow from the secret and the salts.\nCommitment: {findings['commitment']}\n"
            f"Salts: {' '.join(findings['salts']) or 'none'}"
        )
        if given:
            self.stdout.write(f"Given, and so not checked: {', '.join(given)}")
