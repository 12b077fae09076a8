"""A backup is a zip file of the embedded database and the key that signs sessions and links."""

import os
import shutil
import sqlite3
import tempfile
import time
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError

from config.operations.locks import lock_data_folder

DATABASE = "longhouse.sqlite3"
KEY = "secret-key"


def back_up(target: Path) -> None:
    _check_embedded()
    if not settings.SQLITE_PATH.exists():
        raise CommandError(f"There is no site in LONGHOUSE_DATA ({settings.DATA_FOLDER}).")
    if target.exists():
        raise CommandError(f"{target} exists already.")
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        copy, draft = Path(scratch, DATABASE), Path(scratch, "backup.zip")
        with closing(sqlite3.connect(settings.SQLITE_PATH)) as live:
            live.execute("VACUUM INTO ?", [str(copy)])  # A consistent copy, made while play goes on.
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(copy, DATABASE)
            archive.writestr(KEY, settings.SECRET_KEY)
        draft.chmod(0o600)
        draft.rename(target)


def restore(source: Path) -> Path | None:
    """Returns the folder to which the previous site was moved, if there was one."""
    _check_embedded()
    with lock_data_folder(), tempfile.TemporaryDirectory(dir=settings.DATA_FOLDER) as scratch:
        _unpack(source, Path(scratch))
        replaced = None
        if settings.SQLITE_PATH.exists():
            # The old database is moved without being opened, because it may be corrupt.
            replaced = Path(
                tempfile.mkdtemp(prefix=time.strftime("replaced-%Y-%m-%d-"), dir=settings.DATA_FOLDER)
            )
            for path in (*settings.DATA_FOLDER.glob(f"{DATABASE}*"), *settings.DATA_FOLDER.glob(KEY)):
                path.rename(replaced / path.name)
        for name in (KEY, DATABASE):
            Path(scratch, name).replace(settings.DATA_FOLDER / name)
        os.sync()
        return replaced


def _unpack(source: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(source) as archive:
            for name in (DATABASE, KEY):
                with archive.open(name) as packed, (folder / name).open("wb") as file:
                    shutil.copyfileobj(packed, file)
                (folder / name).chmod(0o600)
        with closing(sqlite3.connect(folder / DATABASE)) as database:
            verdict = database.execute("PRAGMA quick_check").fetchone()[0]
            database.execute("SELECT 1 FROM games_match LIMIT 1")
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, sqlite3.DatabaseError) as error:
        raise CommandError(f"{source} is not a whole Longhouse backup: {error}") from None
    if verdict != "ok":
        raise CommandError(f"The database in {source} is damaged: {verdict}")


def _check_embedded() -> None:
    if not settings.EMBEDDED:
        raise CommandError("This is for an embedded site. With DATABASE_URL set, use pg_dump and pg_restore.")
