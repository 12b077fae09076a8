import argparse
import json
import os
import tempfile

import django

from tests.harness.site import Site

if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description="Play matches on a throw-away site while killing its processes."
    )
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--embedded", action="store_true")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()

    from tests.drill.drill import Drill

    folder = tempfile.mkdtemp(prefix="longhouse-drill-")
    print(f"The processes' logs are in {folder}.", flush=True)
    with Site(folder, cluster=not arguments.embedded, webs=1 if arguments.embedded else 2) as site:
        print(json.dumps(Drill(site, arguments.seed).run(arguments.kills)))
