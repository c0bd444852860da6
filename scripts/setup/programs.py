"""The programs that the tests need beside Python: found where they usually live, or else installed."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Mapping
from glob import glob
from pathlib import Path
from typing import NamedTuple

from scripts.setup.packages import venv_program
from scripts.setup.shell import SetupError, output_of, succeeds, tell

_INSTALL_COMMANDS = {
    "apt-get": "env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed --noconfirm",
    "brew": "brew install",
}
_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_CHROMIUM_PLACES = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)
_POSTGRES_PLACES = (
    "/usr/lib/postgresql/*/bin",
    "/usr/pgsql-*/bin",
    "/opt/homebrew/opt/postgresql*/bin",
    "/usr/local/opt/postgresql*/bin",
    "C:/Program Files/PostgreSQL/*/bin",
)
_ASK_PLAYWRIGHT = (
    "from playwright.sync_api import sync_playwright\n"
    "with sync_playwright() as playwright: print(playwright.chromium.executable_path)"
)


class Program(NamedTuple):
    """`packages` are by package manager. `download` is a command to try if those do not help."""

    title: str
    find: Callable[[], str | None]
    packages: Mapping[str, str]
    advice: str
    download: tuple[str | Path, ...] = ()


def provide(program: Program) -> str:
    """Where the program is, after installing it if need be."""
    place = program.find()
    if not place:
        tell(f"{program.title} is needed and was not found")
        _install_system_packages(program.packages)
        place = program.find()
    if not place and program.download:
        tell(f"downloading {program.title}")
        succeeds(*program.download)
        place = program.find()
    if not place:
        raise SetupError(f"could not install {program.title}. {program.advice} Then run this again.")
    tell(f"using {program.title} at {place}")
    return place


def _install_system_packages(packages: Mapping[str, str]) -> None:
    installer = next((name for name in packages if shutil.which(name)), None)
    if installer is None:
        return
    sudo = []
    if installer != "brew" and os.geteuid() != 0:
        # With nobody there to type a password, sudo must fail and not wait.
        sudo = ["sudo"] if sys.stdin.isatty() else ["sudo", "--non-interactive"]
    command = [*sudo, *_INSTALL_COMMANDS[installer].split(), *packages[installer].split()]
    tell(f"running: {' '.join(command)}")
    if installer == "apt-get":
        succeeds(*sudo, "apt-get", "update", "-qq")
    succeeds(*command)


def _find_chromium() -> str | None:
    if chosen := os.environ.get("LABIRINT_CHROMIUM"):
        if not (place := shutil.which(chosen)):
            raise SetupError(f"LABIRINT_CHROMIUM is {chosen}, which is not a program. Mend it or unset it.")
        return place
    usual = next(filter(None, map(shutil.which, (*_CHROMIUM_NAMES, *_CHROMIUM_PLACES))), None)
    return usual or shutil.which(output_of(venv_program("python"), "-c", _ASK_PLAYWRIGHT))


def _find_postgres() -> str | None:
    """The folder of the server's programs. The client alone, which many machines have, will not do."""
    if chosen := os.environ.get("LABIRINT_POSTGRES_BIN"):
        if not _holds_postgres(chosen):
            raise SetupError(f"LABIRINT_POSTGRES_BIN is {chosen}, which has no server. Mend it or unset it.")
        return chosen
    usual = [folder for pattern in _POSTGRES_PLACES for folder in glob(pattern)]  # noqa: PTH207
    usual.sort(key=lambda folder: [*map(int, re.findall(r"\d+", folder))], reverse=True)
    # PATH may have links to only some of the programs.
    on_path = [str(Path(initdb).resolve().parent)] if (initdb := shutil.which("initdb")) else []
    return next(filter(_holds_postgres, [*on_path, *usual]), None)


def _holds_postgres(folder: str) -> bool:
    return all(shutil.which(name, path=folder) for name in ("initdb", "pg_ctl", "postgres"))


CHROMIUM = Program(
    "Chromium",
    _find_chromium,
    {"apt-get": "chromium", "dnf": "chromium", "pacman": "chromium"},
    "Install Chromium or Chrome; if it is not on PATH, set LABIRINT_CHROMIUM to the program.",
    download=(venv_program("playwright"), "install", "chromium"),
)
FIREFOX = Program(
    "Firefox",
    lambda: shutil.which("firefox-esr") or shutil.which("firefox"),
    {"apt-get": "firefox-esr", "dnf": "firefox", "pacman": "firefox"},
    "Install it, so that firefox is on PATH.",
)
WEBKIT = Program(
    "WebKit",
    lambda: shutil.which("Xvfb") and shutil.which("WebKitWebDriver"),
    {"apt-get": "webkit2gtk-driver xvfb"},
    "Install WebKitGTK with its WebKitWebDriver, and Xvfb.",
)
POSTGRES = Program(
    "PostgreSQL",
    _find_postgres,
    {"apt-get": "postgresql", "dnf": "postgresql-server", "pacman": "postgresql", "brew": "postgresql@17"},
    "Install its server from https://www.postgresql.org/download/; "
    "if initdb is not on PATH, set LABIRINT_POSTGRES_BIN to the folder that holds it.",
)
NPM = Program(
    "Node.js",
    lambda: shutil.which("node") and shutil.which("npm"),
    {"apt-get": "nodejs npm", "dnf": "nodejs npm", "pacman": "nodejs npm", "brew": "node"},
    "Install it, with npm, from https://nodejs.org/.",
)
