"""Starting Python is the costly part, so tests share one loaded page unless they need their own."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.app import BUILT, PATIENCE, App, launch

expect.set_options(timeout=PATIENCE / 3)


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    assert BUILT.exists(), "the page is not built: run python3 build.py test"
    with sync_playwright() as playwright:
        yield launch(playwright, tmp_path_factory.mktemp("camera"))


@pytest.fixture(scope="session")
def shared_app(browser):
    return App(browser)


@pytest.fixture
def app(shared_app):
    yield shared_app
    faults = shared_app.faults.copy()
    shared_app.faults.clear()
    assert faults == []


@pytest.fixture
def open_app(browser):
    """Opens a page of the test's own. It takes the arguments of `App` and of a browser context."""
    opened = []

    def open_one(**options):
        opened.append(App(browser, **options))
        return opened[-1]

    yield open_one
    for app in opened:
        app.close()
    assert [fault for app in opened for fault in app.faults] == []
