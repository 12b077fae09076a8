"""Builds the static files in memory, once in each process."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders

from frontend.assets import scripts, styles
from frontend.assets.messages import messages_script

HASH_LENGTH = 12


@dataclass(frozen=True)
class Build:
    files: Mapping[str, bytes]
    hash: str
    """A digest of all the files. Pages put it before each file's name, so relative addresses stay right."""


def bundle_of(name: str) -> str | None:
    """The bundle for the scripts of this file's folder, or None if the folder is served as written."""
    folder = name.partition("/")[0]
    return next((bundle for bundle, folders in settings.SCRIPT_BUNDLES.items() if folder in folders), None)


def read_sources() -> dict[str, bytes]:
    sources: dict[str, bytes] = {}
    for finder in finders.get_finders():
        for path, storage in finder.list([".*", "*~"]):
            name = Path(getattr(storage, "prefix", None) or "", path).as_posix()
            sources.setdefault(name, Path(storage.path(path)).read_bytes())
    return sources


def build(sources: Mapping[str, bytes]) -> Build:
    modules: dict[str, list[scripts.Module]] = {bundle: [] for bundle in settings.SCRIPT_BUNDLES}
    built = {}
    for name in sorted(sources):
        if not (bundle := bundle_of(name)):
            continue
        if name.endswith(".js") and not name.endswith("worker.js"):
            modules[bundle].append(scripts.parse(name, sources[name].decode()))
        elif name.endswith(".css"):
            built[name] = styles.flatten(name, sources)
    built |= scripts.link(modules)

    files = {**sources, **{name: text.encode() for name, text in built.items()}}
    files |= {f"messages/{language}.js": messages_script(language) for language, _ in settings.LANGUAGES}
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + hashlib.sha256(files[name]).digest())
    return Build(files, digest.hexdigest()[:HASH_LENGTH])


@cache
def current_build() -> Build:
    return build(read_sources())
