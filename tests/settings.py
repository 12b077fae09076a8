"""The site's settings, on throw-away data whatever the shell has set."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith("LONGHOUSE_") or name in ("DATABASE_URL", "REDIS_URL"):
        del os.environ[name]
for name in ("DATABASE_URL", "REDIS_URL"):
    if f"TEST_{name}" in os.environ:
        os.environ[name] = os.environ[f"TEST_{name}"]
os.environ["LONGHOUSE_DATA"] = tempfile.mkdtemp(prefix="longhouse-test-")
atexit.register(shutil.rmtree, os.environ["LONGHOUSE_DATA"], ignore_errors=True)

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_FOLDER, DATABASES, EMBEDDED  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if EMBEDDED:
    # A file, so that threads have connections of their own, as they do on a site.
    DATABASES["default"]["TEST"] = {"NAME": DATA_FOLDER / "test.sqlite3"}
