"""Gives the house bots of stored matches the characters that their downloaded records are shown with."""

from collections import defaultdict
from itertools import groupby
from operator import itemgetter
from typing import Any

from django.db import migrations

from games.core.cast import characters_for

BATCH = 500


def name_house_bots(apps: Any, schema_editor: Any) -> None:
    seats = apps.get_model("games", "Seat").objects
    unnamed = seats.filter(user=None, character="").exclude(level="")
    matches = unnamed.order_by("match").values_list("match", flat=True).distinct()
    last = ""
    while batch := list(matches.filter(match__gt=last)[:BATCH]):
        last = batch[-1]
        rows = seats.filter(match__in=batch).order_by("match", "number")
        seat_ids = defaultdict(list)
        for _, group in groupby(rows.values_list("match", "pk", "user__username", "level"), itemgetter(0)):
            names = {pk: username or f"bot:{level}" for _, pk, username, level in group}
            for pk, character in zip(names, characters_for(list(names.values())), strict=True):
                if character:
                    seat_ids[character].append(pk)
        for character, ids in seat_ids.items():
            seats.filter(pk__in=ids).update(character=character)


class Migration(migrations.Migration):
    dependencies = [("games", "0013_seat_character")]

    operations = [migrations.RunPython(name_house_bots, migrations.RunPython.noop)]
