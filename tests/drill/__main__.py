import argparse
import json
import os
import tempfile

import django

if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description="Play on a throw-away site while killing and freezing it, and stepping its clock."
    )
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--freezes", type=int, help="by default one for every six kills")
    parser.add_argument("--steps", type=int, help="of the wall clock; by default one for every fifteen kills")
    parser.add_argument("--embedded", action="store_true")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()

    from tests.drill.drill import Drill
    from tests.drill.faults import drill_site

    folder = tempfile.mkdtemp(prefix="longhouse-drill-")
    print(f"The processes' logs are in {folder}.", flush=True)
    kills = arguments.kills
    freezes = kills // 6 if arguments.freezes is None else arguments.freezes
    steps = kills // 15 if arguments.steps is None else arguments.steps
    with drill_site(folder, cluster=not arguments.embedded) as (site, clock):
        print(json.dumps(Drill(site, clock, arguments.seed).run(kills=kills, freezes=freezes, steps=steps)))
