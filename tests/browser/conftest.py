import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import DESKTOP, UNHURRIED_CLICKS
from tests.harness import prepared
from tests.harness.site import Site

TIMEOUT_MS = 60_000
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """A real embedded server. The browser tests share it, so each uses names of its own."""
    with Site(tmp_path_factory.mktemp("site")) as running:
        yield running


# A module's scope, because Playwright leaves an event loop running, in which Django refuses the database.
@pytest.fixture(scope="module")
def browser():
    # The headless shell is the same browser without its windows, and starts in a third of the time.
    names = (
        os.environ.get("CHROMIUM", "chromium-headless-shell"),
        "chromium",
        "chromium-browser",
        "google-chrome",
    )
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        pytest.skip("Left out, because not installed: Chromium.")
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def visit(browser, site):
    """`visit("/path", name="astrid")` is a page in a browser of its own, logged in if a name is given.

    With `real_timing`, the click guard ignores hasty clicks as it does for a person. Other keywords are
    Playwright's for a context. A script error or a breach of the content security policy on any page
    fails the test.
    """
    contexts, faults = [], []

    def open_page(path="/", *, name=None, viewport=DESKTOP, user_fields=None, real_timing=False, **options):
        options = {"reduced_motion": "reduce", "locale": "en-GB", **options}
        context = browser.new_context(base_url=site.url, viewport=viewport, **options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        if not real_timing:
            context.add_init_script(UNHURRIED_CLICKS)
        context.on("weberror", lambda failure: faults.append(failure.error.stack))
        context.on(
            "console", lambda line: "Content Security Policy" in line.text and faults.append(line.text)
        )
        if name:
            key = site.call(prepared.session_key, name, **(user_fields or {}))
            context.add_cookies([{"name": "sessionid", "value": key, "url": site.url}])
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
