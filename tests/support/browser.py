"""Real Chromium, for the browser tests and the screenshots."""

import os
import shutil
from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# Any name but localhost makes an origin that is not secure, as on a home network.
HOME_NETWORK_HOST = "labirint.test"
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
_OFFLINE = [
    f"--host-resolver-rules=MAP {HOME_NETWORK_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
]


def launch_chromium(playwright):
    """The system's Chromium or Chrome, else the one that Playwright installed."""
    on_path = map(shutil.which, ("chromium", "chromium-browser", "google-chrome", "chrome"))
    program = os.environ.get("LABIRINT_CHROMIUM") or next(filter(None, on_path), None)
    return playwright.chromium.launch(executable_path=program, args=_OFFLINE)


def watch_for_errors(page, errors):
    """Adds the page's exceptions, console errors, missing files and CSP violations to `errors`."""

    def on_console(message):
        # Chromium logs each refused API call and broken connection; the page shows those to the player.
        failed_call = message.text.startswith("Failed to load") and "/api/" in message.location["url"]
        # A font is fetched when it is first needed, which may be while a test has cut the connection.
        font_cut_off = "net::ERR_" in message.text and message.location["url"].endswith(".woff2")
        if message.type == "error" and not (failed_call or font_cut_off):
            errors.append(f"{message.text} ({message.location['url']})")

    page.on("console", on_console)
    page.on("pageerror", lambda error: errors.append(error.stack or error.message))


def assert_accessible(page):
    """axe-core finds nothing serious on the page as it is now."""
    assert AXE.exists(), "axe-core is missing: run `npm ci`"
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    results = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
    serious = [
        f"{violation['id']}: {node['html'][:200]}: {node['failureSummary']}"
        for violation in results["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, "\n".join(serious)


def another_tab(page, url=None):
    """Of the same browser, so with the same storage."""
    tab = page.context.new_page()
    tab.goto(url or page.url)
    return tab


def run_module(page, path, function, argument=None):
    """Calls `function` with the exports of one of the page's modules and `argument`."""
    return page.evaluate(
        f"""async ([path, argument]) => {{
            const load = (path) => import(new URL(path, document.querySelector("script[type=module]").src));
            const exports = await load(path);
            await (await load("app/assets.js")).assetsLoaded();
            return ({function})(exports, argument, load);
        }}""",
        [path, argument],
    )


def assert_fits(page):
    """Nothing scrolls sideways."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
