"""A throwaway PostgreSQL server. It can be restarted, and runs under root too, as another user."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg


def _program(name):
    folders = [
        os.environ.get("LABIRINT_POSTGRES_BIN"),
        *sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1],
    ]
    found = shutil.which(name, path=os.pathsep.join([*map(str, filter(None, folders)), os.environ["PATH"]]))
    assert found, f"PostgreSQL's {name} is not installed: run the tests with `python3 run.py test`"
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="labirint-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._port = free_port()
        self._run(
            "initdb", "--username=labirint", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"
        )
        self.start()
        return self

    def __exit__(self, *_):
        self._run("pg_ctl", "stop", "--mode=immediate", check=False)
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "--options", options)

    def crash(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self, options=""):
        name = f"test_{secrets.token_hex(6)}"
        self.execute(f"CREATE DATABASE {name} {options}")
        return self._url(name)

    def execute(self, statement, url=None):
        with psycopg.connect(url or self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _url(self, name):
        return f"postgresql://labirint:hunter2@127.0.0.1:{self._port}/{name}"

    def _run(self, program, *arguments, check=True):
        command = [_program(program), "--pgdata", self._folder / "data", *arguments]
        done = subprocess.run(command, user=self._user, cwd=self._folder, capture_output=True, text=True)
        assert not (check and done.returncode), done.stdout + done.stderr
