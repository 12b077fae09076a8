"""The `longhouse` command, which is also `manage.py`."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        import_module(module)
    except ImproperlyConfigured as error:
        sys.exit(f"Longhouse cannot start. {error}")
    execute_from_command_line(sys.argv)
