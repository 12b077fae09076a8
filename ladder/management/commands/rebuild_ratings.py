from django.core.management.base import BaseCommand

from ladder.ratings import rebuild


class Command(BaseCommand):
    help = "Work out ratings and ranks again from the ledger, and players' records from the matches."

    def handle(self, *args: object, **options: object) -> None:
        corrected = rebuild.ratings_from_ledger()
        rebuild.totals_from_matches()
        self.stdout.write(f"Rebuilt. Ratings that differed from the ledger: {corrected}.")
