"""What the most expensive requests cost a site and its other players. See docs/security.md."""

import argparse
import os
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

import django

from benchmarks.profiling import add_profile_option, profiled
from tests.harness.site import Site


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="of play under each flood")
    parser.add_argument("--cluster", action="store_true", help="on PostgreSQL and Redis")
    parser.add_argument("--only", choices=["record", "replays", "hand", "lists", "snapshots"])
    add_profile_option(parser)
    options = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    from benchmarks import heavy_scenarios as scenarios

    parts: dict[str, Callable[[Site], None]] = {
        "record": scenarios.measure_record,
        "replays": scenarios.measure_replays,
        "hand": scenarios.measure_hand,
        "lists": partial(scenarios.measure_lists, seconds=options.seconds),
        "snapshots": partial(scenarios.measure_snapshots, seconds=options.seconds),
    }
    with ExitStack() as stack:
        site = stack.enter_context(
            Site(stack.enter_context(tempfile.TemporaryDirectory()), cluster=options.cluster)
        )
        stack.enter_context(profiled(site.webs[0].pid, options.profile))
        try:
            for name in [options.only] if options.only else parts:
                parts[name](site)
        finally:
            print(site.logs()[-3000:] if "Traceback" in site.logs() else "", end="")


if __name__ == "__main__":
    main()
