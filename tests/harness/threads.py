"""Running functions at the same time, each with a database connection of its own."""

from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from games.rules import Refusal


def together(*works):
    """Each one's result, or the code of its refusal."""

    def run(work):
        try:
            return work()
        except Refusal as refusal:
            return refusal.code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(works)) as threads:
        return list(threads.map(run, works))
