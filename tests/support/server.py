"""A real `labirint serve` in a process of its own, and a client for its routes."""

import json
import os
import re
import secrets
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, nullcontext

import httpx

PATIENCE = 60
# A server that may not keep its bytecode takes several times as long to start.
_NOT_INHERITED = ("LABIRINT_", "PYTHONDONTWRITEBYTECODE")


def wait_until(condition, what="the condition", patience=PATIENCE):
    """The condition's first true value."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.05)
    return value


class Server:
    """Use it in a `with`. After `stop` or `kill`, `start` brings it back on the same port and database."""

    def __init__(self, folder, *arguments, db=None, env=None, rate_limits=False, module="labirint"):
        self._module = module
        self.db = str(db or folder / "games.db")
        self.port = 0
        self._log = folder / f"server-{secrets.token_hex(4)}.log"
        self._arguments = [*arguments, *([] if rate_limits else ["--no-rate-limits"])]
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(_NOT_INHERITED)}
        self._env = inherited | (env or {})

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    def launch(self):
        command = [sys.executable, "-m", self._module, "serve", "--lang", "en", "--db", self.db]
        with self._log.open("ab") as log:
            self._read_from = len(self.output)
            self.process = subprocess.Popen(
                [*command, "--port", str(self.port), *self._arguments], stdout=log, stderr=log, env=self._env
            )

    def start(self):
        self.launch()
        return self.ready()

    def ready(self):
        def address():
            assert self.process.poll() is None, self.output
            return re.search(r"is at http://127\.0\.0\.1:(\d+)\n", self.output[self._read_from :])

        self.port = int(wait_until(address, "the server's address")[1])
        return self

    def stop(self):
        """Stop it as a service manager would, and give its exit status."""
        self.process.send_signal(signal.SIGTERM)
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def client(self):
        return Client(httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False))


def second_server(first, folder):
    """For a `with`: another server on the same database, or the same one if that is a file."""
    return Server(folder, db=first.db) if "://" in first.db else nullcontext(first)


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


class Client:
    """`get`, `post` and `put` give the response. The other methods insist on success."""

    def __init__(self, http):
        self.http = http

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()

    def get(self, path, token=None, **query):
        return self.http.get(path, params=query, headers=bearer(token))

    def post(self, path, token=None, **body):
        return self.http.post(path, json=body, headers=bearer(token))

    def put(self, path, token=None, **body):
        return self.http.put(path, json=body, headers=bearer(token))

    def person(self, name=None):
        return ok(self.post("/api/people", name=name))["token"]

    @contextmanager
    def events(self, path, token=None, **query):
        """An iterator over a stream's named events, each as its name and its data."""
        with self.http.stream("GET", path, headers=bearer(token), params=query) as response:
            assert response.status_code == 200, response.read()
            yield _named_events(response.iter_lines())

    def make(self, game, person=None, **body):
        made = ok(self.post("/api/games", person, game=game, **body))
        return Game(self, made["id"], made["host_token"], made.get("token"))


def _named_events(lines):
    for line in lines:
        if line.startswith("event:"):
            yield line[6:].strip(), json.loads(next(lines)[5:])


def ok(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json()


class Game:
    def __init__(self, client, game_id, host=None, token=None):
        self.client, self.id, self.host, self.token = client, game_id, host, token
        self.path = f"/api/games/{game_id}"

    def through(self, client):
        return Game(client, self.id, self.host, self.token)

    def get(self, path, token=None, **query):
        return self.client.get(self.path + path, token, **query)

    def post(self, path, token=None, **body):
        return self.client.post(self.path + path, token, **body)

    def edit_notebook(self, token, **edit):
        return self.client.http.patch(f"{self.path}/notebook", json=edit, headers=bearer(token))

    def keep_only(self, token, by=None):
        headers = bearer(by or self.host)
        return self.client.http.put(f"{self.path}/only-link", json={"token": token}, headers=headers)

    def join(self, name, person=None):
        return ok(self.post("/players", person, name=name))["token"]

    def order(self, token, text, **body):
        return ok(self.post("/orders", token, text=text, **{"key": secrets.token_hex(8), **body}))

    def command(self, kind, **body):
        return ok(self.post("/commands", self.host, type=kind, **body))

    def view(self, token=None):
        return ok(self.get("", token))

    def state(self):
        return ok(self.get("/state", self.host))["state"]

    def reports(self, token):
        reports, more = [], True
        while more:
            page = ok(self.get("/reports", token, after=len(reports)))
            reports, more = reports + page["reports"], page["more"]
        return reports

    @contextmanager
    def stream(self, token, last_event_id=None, **query):
        """An iterator over the events' data."""
        headers = bearer(token) | ({} if last_event_id is None else {"Last-Event-ID": str(last_event_id)})
        with self.client.http.stream("GET", f"{self.path}/stream", headers=headers, params=query) as response:
            assert response.status_code == 200, response.read()
            yield (json.loads(line[5:]) for line in response.iter_lines() if line.startswith("data:"))


def run_labirint(*arguments):
    command = [sys.executable, "-m", "labirint", *map(str, arguments), "--lang", "en"]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE)
