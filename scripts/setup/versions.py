"""Whether what pyproject.toml promises is so: wheels for every Python, and its lower bounds."""

import sys
from itertools import product

from scripts.setup import packages
from scripts.setup.packages import LOCK, venv_program
from scripts.setup.shell import ROOT, complaint_of, succeeds, tell

_PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
_SYSTEMS = ("linux", "windows", "macos")
_OLDEST = ROOT / "build" / "oldest"
_FROM_WHEELS = ("pyproject.toml", "--all-extras", "--only-binary=:all:", "--quiet")
_IMPORT_EXTRAS = "import labirint.envs, psycopg" + ", labirint.telegram.api" * (sys.version_info < (3, 15))


def check() -> int:
    packages.install_python_packages([])
    passed = [_has_wheels(), _oldest_work()]
    tell("the versions hold" if all(passed) else "a promised version does not hold")
    return 0 if all(passed) else 1


def _has_wheels() -> bool:
    tell("looking for a wheel of every locked package, for each Python and system")
    resolve = (venv_program("uv"), "pip", "compile", *_FROM_WHEELS, "--constraint", LOCK)
    passed = True
    for python, system in product(_PYTHONS, _SYSTEMS):
        if complaint := complaint_of(*resolve, f"--python-version={python}", f"--python-platform={system}"):
            tell(f"Python {python} on {system}: {complaint}")
            passed = False
    return passed


def _oldest_work() -> bool:
    tell(f"playing with the oldest version of each library, in {_OLDEST}")
    uv, python = venv_program("uv"), venv_program("python", _OLDEST)
    install = (uv, "pip", "install", "--python", python, "--resolution=lowest-direct")
    return (
        succeeds(uv, "venv", "--quiet", "--clear", "--python", sys.executable, _OLDEST)
        and succeeds(*install, "--editable", ".", "--requirement", *_FROM_WHEELS)
        and succeeds(python, "-c", _IMPORT_EXTRAS)
        and succeeds(python, ROOT / "scripts" / "smoke.py", python, "-m", "labirint")
    )
