from django.core.management.base import BaseCommand

from games.storage.packing import pack_ended_matches


class Command(BaseCommand):
    help = "Pack the moves of ended matches now, instead of waiting for the sweep. The site may be running."

    def handle(self, *args: object, **options: object) -> None:
        self.stdout.write(f"Matches packed: {pack_ended_matches()}.")
