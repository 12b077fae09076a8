"""Other programs that some tests need."""

import os
import shutil

import pytest


def required(name):
    """The program's path. Without it, the test is skipped."""
    # Debian keeps servers in /usr/sbin, which is only on root's PATH.
    found = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    return found or pytest.skip(f"Left out, because not installed: {name}.")
