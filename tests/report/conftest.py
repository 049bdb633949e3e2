import shutil

import pytest


@pytest.fixture(scope="session")
def chromium_path():
    if not (path := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    return path


@pytest.fixture(scope="module")
def open_page(chromium_path):
    """Return a function that opens HTML in Chromium, and fails on any request or log message."""
    playwright = pytest.importorskip("playwright.sync_api")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium_path)
        page = browser.new_page(offline=True)
        events = []
        page.on("request", lambda request: events.append(request.url))
        page.on("console", lambda message: events.append(message.text))

        def open_html(html):
            page.set_viewport_size({"width": 1280, "height": 800})
            page.set_content(html)
            assert all(event.startswith("data:") for event in events)
            return page

        yield open_html
        browser.close()
