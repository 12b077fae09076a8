"""Running the site's commands apart from whatever settings the tests themselves run under."""

import os
import subprocess
import sys

from tests.harness.processes import ROOT

SETTINGS = ("LONGHOUSE_", "DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE")


def clean_environment(*also_without):
    unwanted = (*SETTINGS, *also_without)
    return {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}


def run_manage(environment, *arguments):
    command = [sys.executable, "manage.py", *map(str, arguments)]
    return subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True, timeout=300)
