"""The virtual environment and node_modules, installed at their locked versions and only when needed."""

import hashlib
import os
import shutil
import sys
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from scripts.setup.shell import ROOT, SetupError, succeeds, tell

VENV = ROOT / ".venv"
VENV_BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
LOCK = "requirements.lock"
EVERYTHING = ("postgres", "rl", "telegram", "dev")
_POSTGRES_URLS = ("postgresql:", "postgresql+", "postgres:")


def venv_program(name: str) -> Path:
    return VENV_BIN / (f"{name}.exe" if os.name == "nt" else name)


def extras_for(arguments: Sequence[str], environment: Mapping[str, str]) -> list[str]:
    """The extras that a labirint command needs."""
    settings = [*arguments, *(value for name, value in environment.items() if name.startswith("LABIRINT_"))]
    needs = {
        "postgres": any(setting.removeprefix("--db=").startswith(_POSTGRES_URLS) for setting in settings),
        "telegram": bool(environment.get("LABIRINT_TELEGRAM_TOKEN")),
    }
    return [extra for extra, is_needed in needs.items() if is_needed]


def install_python_packages(parts: Sequence[str]) -> None:
    """`parts` are the names of extras and groups. Nothing that is installed already is removed."""
    stamp = VENV / "installed-by-run-py"
    fingerprint = _fingerprint("pyproject.toml", LOCK)
    installed = _read_stamp(stamp, fingerprint) if venv_program("python").exists() else set()
    wanted = {"labirint", *parts}
    if wanted <= installed:
        return
    _make_venv()
    tell(f"installing labirint and its packages into {VENV}")
    requirements = _requirements(parts)
    if not (_install_with_uv(requirements) or _install_with_pip(requirements)):
        raise SetupError("could not install the Python packages. Check the network, and run this again.")
    _write_stamp(stamp, fingerprint, installed | wanted)


def install_node_packages(npm: str) -> None:
    stamp = ROOT / "node_modules" / ".installed-by-run-py"
    fingerprint = _fingerprint("package.json", "package-lock.json")
    if _read_stamp(stamp, fingerprint):
        return
    tell("installing the page's checkers into node_modules")
    if not succeeds(npm, "ci", "--no-audit", "--no-fund"):
        raise SetupError("`npm ci` failed. Check the network, and run this again.")
    _write_stamp(stamp, fingerprint, ["node_modules"])


def _make_venv() -> None:
    python = venv_program("python")
    if not python.exists():
        tell(f"making a virtual environment in {VENV}")
        if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
            shutil.rmtree(VENV, ignore_errors=True)
            raise SetupError(
                "could not make a virtual environment. On Debian or Ubuntu, run "
                "`sudo apt-get install python3-venv`, and then this again."
            )
    if not venv_program("uv").exists():
        # An environment that uv made has no pip.
        has_pip = venv_program("pip3").exists() or succeeds(python, "-m", "ensurepip")
        if not (has_pip and _pip_install("uv")):
            raise SetupError("could not download the installer uv. Check the network, and run this again.")


def _requirements(parts: Sequence[str]) -> list[str]:
    """Arguments that uv and pip both take."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    groups = project["dependency-groups"]
    extras = ",".join(part for part in parts if part not in groups)
    tools = [tool for part in parts for tool in groups.get(part, ())]
    return ["--constraint", LOCK, "--editable", f".[{extras}]" if extras else ".", *tools]


def _install_with_uv(requirements: Sequence[str]) -> bool:
    # As pip does. Where Python may not write bytecode itself, every start would compile it again.
    options = ("--compile-bytecode", "--quiet", "--python", venv_program("python"))
    return succeeds(venv_program("uv"), "pip", "install", *options, *requirements)


def _install_with_pip(requirements: Sequence[str]) -> bool:
    """Slower, but it obeys pip's settings for a mirror or a certificate, which uv does not read."""
    tell("uv did not manage; trying the same versions with pip")
    return _pip_install(*requirements)


def _pip_install(*arguments: str | Path) -> bool:
    pip = (venv_program("python"), "-m", "pip", "--disable-pip-version-check")
    return succeeds(*pip, "install", "--quiet", *arguments)


def _fingerprint(*files: str) -> str:
    contents = [os.fsencode(ROOT), *((ROOT / file).read_bytes() for file in files)]
    return hashlib.sha256(b"\0".join(contents)).hexdigest()


def _read_stamp(stamp: Path, fingerprint: str) -> set[str]:
    """What was installed from these very files."""
    words = stamp.read_text(encoding="utf-8").split() if stamp.exists() else []
    return set(words[1:]) if words[:1] == [fingerprint] else set()


def _write_stamp(stamp: Path, fingerprint: str, parts: Iterable[str]) -> None:
    stamp.write_text(" ".join([fingerprint, *sorted(parts)]), encoding="utf-8")
