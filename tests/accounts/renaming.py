"""Renaming a running site from another process."""

import httpx

from accounts import site_settings
from tests.harness.processes import wait_for


def rename(site, name):
    """Return once every web process gives the new name."""

    def names():
        return {httpx.get(f"{url}/manifest.webmanifest", trust_env=False).json()["name"] for url in site.urls}

    site.call(site_settings.change, {"name": name})
    wait_for(lambda: names() == {name}, "the new name in every web process")
