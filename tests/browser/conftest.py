import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import DESKTOP, PHONE, launch_chromium, watch_for_errors
from tests.support.playing import NOTE_TOASTS

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


# Playwright keeps an event loop running, so it must be gone before other folders' tests start theirs.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def new_page(browser):
    """Opens a browser of its own for each player. Any console error or CSP violation fails the test."""
    contexts, errors = [], []

    def open_page(url=None, *, phone=False, language="en", dark=False):
        device = PHONE if phone else DESKTOP
        scheme = "dark" if dark else "light"
        context = browser.new_context(**device, locale=language, color_scheme=scheme, reduced_motion="reduce")
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(NOTE_TOASTS)
        context.on("page", lambda tab: watch_for_errors(tab, errors))
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors, "\n".join(errors)
