import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.lab import chromium, find_chromium, jupyter_lab

expect.set_options(timeout=30_000)


# Not for the whole session: while Playwright runs, its event loop shuts out any other.
@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("no Chromium: put it on the PATH, or set CHROMIUM to its path")
    with chromium() as browser:
        yield browser


@pytest.fixture
def start_lab(browser):
    """`start_lab(path, …, theme="dark")` gives a `Lab` on copies of those notebooks, the first one open."""
    with ExitStack() as stack:

        def start(*notebooks, **options):
            lab = stack.enter_context(jupyter_lab(browser, notebooks, **options))
            lab.open(notebooks[0].name)
            return lab

        yield start
