"""Firefox and WebKit, as Debian packs them. Playwright drives only builds of its own, and Selenium
needs geckodriver, which Debian lacks.

Each gives a function that sends a WebDriver command by its Marionette name. Each takes the game's server
for its proxy: the page's origin is then not secure, as on a home network.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress

import httpx

from tests.support.server import wait_until

# A browser's first start on a busy machine is slow.
PATIENCE = 180
_FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "intl.accept_languages": "en",
    "ui.prefersReducedMotion": 1,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.security.https_first": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "dom.max_script_run_time": 0,
}
_WEBKIT_ROUTES = {
    "Navigate": "POST /url",
    "ExecuteScript": "POST /execute/sync",
    "ElementClick": "POST /element/{id}/click",
    "ElementSendKeys": "POST /element/{id}/value",
    "SetWindowRect": "POST /window/rect",
    "TakeScreenshot": "GET /screenshot",
}


class DriverError(Exception):
    """The first argument is WebDriver's name for it."""


@contextmanager
def firefox(folder, proxy):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Firefox is missing: `python3 run.py test` installs it"
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in _FIREFOX_PREFERENCES.items()]
    (folder / "user.js").write_text("\n".join(lines))
    port = folder / "MarionetteActivePort"
    with ExitStack() as stack:
        run = stack.enter_context(_programs(folder))
        # The variable lets Marionette turn off the fetching of Mozilla's settings.
        run(program, "--headless", "--marionette", "--profile", folder, MOZ_REMOTE_SETTINGS_DEVTOOLS="1")
        wait_until(lambda: port.exists() and port.read_text(), f"Firefox, see {folder}", PATIENCE)
        link = stack.enter_context(socket.create_connection(("127.0.0.1", int(port.read_text())), PATIENCE))
        answers = stack.enter_context(link.makefile("rb"))

        def receive():
            length = b""
            while (digit := answers.read(1)).isdigit():
                length += digit
            assert length, f"Firefox has gone, see {folder}"
            return json.loads(answers.read(int(length)))

        def send(command, **arguments):
            message = json.dumps([0, 0, f"WebDriver:{command}", arguments]).encode()
            link.sendall(b"%d:%b" % (len(message), message))
            _, _, problem, answer = receive()
            if problem:
                raise DriverError(problem["error"], problem["message"])
            return answer.get("value")

        receive()
        send("NewSession", **_capabilities(proxy))
        yield send


@contextmanager
def webkit(folder, proxy):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    driver = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)

    def call(method, path, arguments):
        response = driver.request(method, path, json=arguments if method == "POST" else None)
        answer = response.json()["value"]
        if response.is_error:
            raise DriverError(answer["error"], answer.get("message"))
        return answer

    def is_listening():
        with suppress(httpx.TransportError):
            return driver.get("/status")

    def send(command, **arguments):
        method, path = _WEBKIT_ROUTES[command].format(**arguments).split()
        return call(method, f"/session/{session}{path}", arguments)

    with driver, _programs(folder) as run:
        # WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number when it is ready.
        screen = run(
            "Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-noreset", stdout=subprocess.PIPE
        )
        display = screen.stdout.readline().decode().strip()
        assert display, f"Xvfb did not start, see {folder}"
        run("WebKitWebDriver", f"--port={port}", DISPLAY=f":{display}", WEBKIT_DISABLE_COMPOSITING_MODE="1")
        wait_until(is_listening, f"WebKit's driver, see {folder}", PATIENCE)
        session = call("POST", "/session", {"capabilities": {"alwaysMatch": _capabilities(proxy)}})[
            "sessionId"
        ]
        yield send


def _capabilities(proxy):
    return {
        "proxy": {"proxyType": "manual", "httpProxy": proxy},
        "timeouts": {"script": PATIENCE * 1000, "pageLoad": PATIENCE * 1000},
    }


@contextmanager
def _programs(folder):
    """Starts programs that know nothing of the user's desktop, and in the end stops their children too."""
    bare = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}
    with ExitStack() as stack:
        log = stack.enter_context((folder / "output.log").open("wb"))

        def run(*command, stdout=log, **env):
            process = subprocess.Popen(command, stdout=stdout, stderr=log, env=bare | env, process_group=0)
            stack.enter_context(process)
            stack.callback(os.killpg, process.pid, signal.SIGKILL)
            return process

        yield run
