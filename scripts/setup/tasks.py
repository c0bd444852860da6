"""Playing, testing and linting, each after its own installing."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence

from scripts.setup import bundle, packages, programs, versions
from scripts.setup.packages import venv_program
from scripts.setup.shell import ROOT, SetupError, succeeds, tell

_INTERRUPTED = 130
# In `tests`: those that start no server and no browser.
_QUICK_TESTS = (
    "board cases conformance/test_play.py desk envs games levels maps orders record table terra text "
    "test_docs.py test_layout.py"
)
_PYTHON_CHECKS = (
    "ruff check",
    "ruff format --check",
    "mypy",
    "mypy --explicit-package-bases run.py",
    "lint-imports",
    "python -m scripts.page_types --check",
)


def run(arguments: Sequence[str]) -> int:
    """The exit status."""
    try:
        if arguments[0] == "test":
            return _test(arguments[1:])
        if arguments[0] == "quick":
            return _quick(arguments[1:])
        if arguments[0] == "lint":
            return _lint()
        if arguments[0] == "bundle":
            return bundle.build()
        if arguments[0] == "versions":
            return versions.check()
        return _labirint(["--help"] if arguments[0] == "help" else arguments)
    except SetupError as error:
        tell(str(error))
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED


def _labirint(arguments: Sequence[str]) -> int:
    packages.install_python_packages(packages.extras_for(arguments, os.environ))
    return _become_python("-m", "labirint", *arguments)


def _test(arguments: Sequence[str]) -> int:
    _install_checkers()
    os.environ["LABIRINT_CHROMIUM"] = programs.provide(programs.CHROMIUM)
    os.environ["LABIRINT_POSTGRES_BIN"] = programs.provide(programs.POSTGRES)
    for browser in (programs.FIREFOX, programs.WEBKIT):
        try:
            programs.provide(browser)
        except SetupError as error:
            # WebKitGTK exists for Linux alone, and elsewhere the other tests should still run.
            tell(f"{error} Without it, its tests in tests/other_browsers fail.")
    return _pytest(arguments)


def _quick(arguments: Sequence[str]) -> int:
    packages.install_python_packages(packages.EVERYTHING)
    return _pytest([*(f"tests/{name}" for name in _QUICK_TESTS.split()), *arguments])


def _pytest(arguments: Sequence[str]) -> int:
    # The tests start hundreds of processes, and each would compile the sources again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PATH"] = os.pathsep.join([str(packages.VENV_BIN), *os.get_exec_path()])
    os.chdir(ROOT)
    return _become_python("-m", "pytest", "--numprocesses=auto", *arguments)


def _lint() -> int:
    npm = _install_checkers()
    failed = []
    for check in (*_PYTHON_CHECKS, "npm run check"):
        tell(check)
        program, *arguments = check.split()
        if not succeeds(npm if program == "npm" else venv_program(program), *arguments):
            failed.append(check)
    tell(f"failed: {'; '.join(failed)}" if failed else "all checks passed")
    return 1 if failed else 0


def _install_checkers() -> str:
    """Returns where npm is."""
    if sys.version_info >= (3, 15):
        tell("the Telegram bot's library is not out for this Python: its checks need 3.11 to 3.14")
    packages.install_python_packages(packages.EVERYTHING)
    npm = programs.provide(programs.NPM)
    packages.install_node_packages(npm)
    return npm


def _become_python(*arguments: str) -> int:
    """Replace this process where the system can, so that a signal reaches the server itself."""
    python = str(venv_program("python"))
    if os.name != "nt":
        os.execv(python, [python, *arguments])
    # Ctrl+C reaches the whole console. If it interrupted the wait, the server would be killed as it stops.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([python, *arguments])
