"""The virtual environment and node_modules, installed at their locked versions and only when needed."""

import hashlib
import os
import platform
import re
import shutil
import sys
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from scripts.setup.shell import ROOT, SetupError, complaint_of, succeeds, tell

VENV = ROOT / ".venv"
VENV_BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
LOCK = "requirements.lock"
EVERYTHING = ("postgres", "rl", "telegram", "dev")
_POSTGRES_URLS = ("postgresql:", "postgresql+", "postgres:")
# By what an installer says, the cause of its failure. The first that fits is the one.
_CAUSES = {
    r"No space left|not enough space|os error (28|112)\b": "The disk is full. Free some room",
    r"Permission denied|Access is denied|Read-only file system": (
        "This folder cannot be written to, or a running labirint holds its files. Stop it or move the folder"
    ),
    r"CERTIFICATE_VERIFY_FAILED|invalid peer certificate": (
        "The package index's certificate is not trusted, as behind an office proxy or an antivirus. "
        "Set PIP_CERT to your network's certificate"
    ),
    r"NewConnectionError|ProxyError|Connection (broken|refused|reset)|timed out|Failed to (fetch|download)": (
        "The package index cannot be reached. Check the network"
    ),
    r"Failed (to )?build|subprocess-exited-with-error|No matching distribution|ResolutionImpossible": (
        "A package, named above, has no ready build for {python}. Install Python 3.11 to 3.15, 64-bit"
    ),
}
_LINES_OF_A_COMPLAINT = 25
_LINK = "site-packages/*labirint.pth"


def venv_program(name: str, venv: Path | None = None) -> Path:
    """In the project's environment, unless another is given."""
    folder = (venv or VENV) / VENV_BIN.relative_to(VENV)
    return folder / (f"{name}.exe" if os.name == "nt" else name)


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
    _install(VENV, _requirements(parts))
    _make_link_relative()
    _write_stamp(stamp, fingerprint, installed | wanted)


def install_apart(venv: Path, *requirements: str) -> None:
    """Into a new environment, with nothing else in it."""
    _make_venv()
    tell(f"installing labirint and its packages into {venv}")
    shutil.rmtree(venv, ignore_errors=True)
    _create(venv)
    _install(venv, requirements)


def tools_of(group: str) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    tools: list[str] = project["dependency-groups"].get(group, [])
    return tools


def install_failure(complaint: str) -> SetupError:
    python = f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"
    causes = (cause for signs, cause in _CAUSES.items() if re.search(signs, complaint))
    cause = next(causes, "Mend what the installer says above").format(python=python)
    print(*complaint.splitlines()[-_LINES_OF_A_COMPLAINT:], sep="\n", file=sys.stderr)
    return SetupError(f"could not install the Python packages. {cause}, and run this again.")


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
    if not venv_program("python").exists():
        tell(f"making a virtual environment in {VENV}")
        _create(VENV)
    if not venv_program("uv").exists():
        _install_with_pip(VENV, ["uv"])


def _create(venv: Path) -> None:
    if (complaint := complaint_of(sys.executable, "-m", "venv", "--clear", venv)) is None:
        return
    shutil.rmtree(venv, ignore_errors=True)
    if "ensurepip is not" not in complaint:
        raise install_failure(complaint)
    raise SetupError(
        "could not make a virtual environment. On Debian or Ubuntu, run "
        "`sudo apt-get install python3-venv`, and then this again."
    )


def _requirements(parts: Sequence[str]) -> list[str]:
    """Arguments that uv and pip both take."""
    extras = ",".join(part for part in parts if not tools_of(part))
    tools = [tool for part in parts for tool in tools_of(part)]
    return ["--constraint", LOCK, "--editable", f".[{extras}]" if extras else ".", *tools]


def _install(venv: Path, requirements: Sequence[str]) -> None:
    # As pip does. Where Python may not write bytecode itself, every start would compile it again.
    options = ("--compile-bytecode", "--quiet", "--python", venv_program("python", venv))
    if complaint_of(venv_program("uv"), "pip", "install", *options, *requirements) is not None:
        tell("uv did not manage; trying the same versions with pip")
        _install_with_pip(venv, requirements)


def _install_with_pip(venv: Path, requirements: Sequence[str]) -> None:
    """Slower, but it obeys pip's settings for a mirror or a certificate, which uv does not read."""
    python = venv_program("python", venv)
    # An environment that uv made has no pip.
    if not venv_program("pip3", venv).exists():
        succeeds(python, "-m", "ensurepip")
    pip = (python, "-m", "pip", "--disable-pip-version-check")
    if (complaint := complaint_of(*pip, "install", "--quiet", *requirements)) is not None:
        raise install_failure(complaint)


def _make_link_relative() -> None:
    """On Windows, Python 3.11 misreads the link to our sources if a folder's name is not ASCII."""
    for link in (*VENV.glob(f"Lib/{_LINK}"), *VENV.glob(f"lib/*/{_LINK}")):
        # uv installs hard links to its cache, which must not change.
        link.unlink()
        link.write_text(os.path.relpath(ROOT / "src", link.parent), encoding="utf-8")


def _fingerprint(*files: str) -> str:
    contents = [os.fsencode(ROOT), *((ROOT / file).read_bytes() for file in files)]
    return hashlib.sha256(b"\0".join(contents)).hexdigest()


def _read_stamp(stamp: Path, fingerprint: str) -> set[str]:
    """What was installed from these very files."""
    words = stamp.read_text(encoding="utf-8").split() if stamp.exists() else []
    return set(words[1:]) if words[:1] == [fingerprint] else set()


def _write_stamp(stamp: Path, fingerprint: str, parts: Iterable[str]) -> None:
    stamp.write_text(" ".join([fingerprint, *sorted(parts)]), encoding="utf-8")
