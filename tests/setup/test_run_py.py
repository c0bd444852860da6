import re
import subprocess
import sys
import tomllib
from itertools import chain

import pytest

from scripts.setup import packages, programs
from scripts.setup.shell import ROOT, SetupError


def make_programs(folder, *names, script="exit 0"):
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)


def test_run_py_needs_only_the_standard_library():
    bare_python = [sys.executable, "-S", "-E"]
    subprocess.run([*bare_python, "-c", "import scripts.setup.tasks"], cwd=ROOT, check=True)
    assert "run.py serve" in subprocess.check_output([*bare_python, ROOT / "run.py"], text=True)


@pytest.mark.parametrize(
    ("arguments", "environment", "extras"),
    [
        (["serve", "--db", "postgres.db"], {"DATABASE_URL": "postgresql://elsewhere"}, []),
        (["serve", "--db", "postgresql:///games"], {}, ["postgres"]),
        (["serve", "--db=postgresql+psycopg:///games"], {}, ["postgres"]),
        (["serve"], {"LABIRINT_DB": "postgres:///games"}, ["postgres"]),
        (["serve"], {"LABIRINT_TELEGRAM_TOKEN": "1:x"}, ["telegram"]),
    ],
)
def test_an_extra_is_installed_only_when_it_is_asked_for(arguments, environment, extras):
    assert packages.extras_for(arguments, environment) == extras


def test_packages_are_installed_once_and_again_for_a_new_extra(tmp_path, monkeypatch):
    make_programs(tmp_path, "python", "uv", script=f'echo "$*" >> {tmp_path}/log')
    monkeypatch.setattr(packages, "VENV", tmp_path)
    monkeypatch.setattr(packages, "VENV_BIN", tmp_path)
    for parts in ([], [], ["postgres"], [], packages.EVERYTHING, ["telegram"]):
        packages.install_python_packages(parts)
    installs = (tmp_path / "log").read_text().splitlines()
    projects = [re.search(r"--constraint requirements.lock --editable (\S+)", line)[1] for line in installs]
    assert projects == [".", ".[postgres]", ".[postgres,rl,telegram]"]
    assert ["pytest" in line.split("--editable")[1] for line in installs] == [False, False, True]


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    """A folder that is all of PATH, on a machine with no PostgreSQL."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("LABIRINT_POSTGRES_BIN", raising=False)
    monkeypatch.setattr(programs, "_POSTGRES_PLACES", (f"{tmp_path}/postgresql/*/bin",))
    return tmp_path


def test_the_newest_server_is_found_and_a_client_alone_is_not(bare_machine):
    for version in ("9.6", "15"):
        make_programs(bare_machine / "postgresql" / version / "bin", "initdb", "pg_ctl", "postgres")
    make_programs(bare_machine / "postgresql/17/bin", "psql")
    assert programs.provide(programs.POSTGRES) == f"{bare_machine}/postgresql/15/bin"


def test_a_missing_program_is_installed_and_the_user_is_told(bare_machine, capsys):
    make_programs(bare_machine / "cellar", "initdb", "pg_ctl", "postgres")
    make_programs(bare_machine, "brew", script=f"/bin/cp {bare_machine}/cellar/* {bare_machine}")
    assert programs.provide(programs.POSTGRES) == str(bare_machine)
    assert "running: brew install postgresql" in capsys.readouterr().err


def test_a_program_that_cannot_be_installed_gets_a_plain_instruction(bare_machine):
    with pytest.raises(SetupError, match="set LABIRINT_POSTGRES_BIN"):
        programs.provide(programs.POSTGRES)


def test_a_wrong_setting_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("LABIRINT_CHROMIUM", str(tmp_path / "missing"))
    with pytest.raises(SetupError, match="LABIRINT_CHROMIUM is"):
        programs.provide(programs.CHROMIUM)


def test_the_lock_files_name_no_registry():
    assert "://" not in (ROOT / packages.LOCK).read_text()
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text()


def test_the_lock_pins_every_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    extras, groups = project["project"]["optional-dependencies"], project["dependency-groups"]
    assert set(extras) < set(packages.EVERYTHING)
    pinned = set(re.findall(r"^(\S+)==", (ROOT / packages.LOCK).read_text(), flags=re.M))
    for wanted in chain(project["project"]["dependencies"], *extras.values(), *groups.values()):
        assert re.match(r"[\w.-]+", wanted)[0].replace(".", "-") in pinned


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("error: subprocess-exited-with-error pydantic-core", "no ready build for Python 3"),
        ("Retrying after NewConnectionError. No matching distribution found", "Check the network"),
        ("Retrying after CERTIFICATE_VERIFY_FAILED. No matching distribution found", "PIP_CERT"),
        ("OSError: No space left on device", "disk is full"),
        ("something new", "what the installer says above"),
    ],
)
def test_a_failed_install_names_its_cause(said, cause, tmp_path, monkeypatch, capsys):
    make_programs(tmp_path, "python", "pip3", "uv", script=f"echo '{said}' >&2; exit 1")
    monkeypatch.setattr(packages, "VENV", tmp_path)
    monkeypatch.setattr(packages, "VENV_BIN", tmp_path)
    with pytest.raises(SetupError, match=cause):
        packages.install_python_packages([])
    assert said in capsys.readouterr().err


def test_the_link_to_the_sources_holds_no_folders_name_and_the_installers_cache_is_unharmed(
    tmp_path, monkeypatch
):
    root = tmp_path / "Игры"
    make_programs(root / ".venv", "python", "uv")
    link = root / ".venv/Lib/site-packages/_editable_impl_labirint.pth"
    link.parent.mkdir(parents=True)
    cached = tmp_path / "cached.pth"
    cached.write_text(str(root / "src"), encoding="utf-8")
    link.hardlink_to(cached)
    for file in ("pyproject.toml", packages.LOCK):
        (root / file).write_bytes((ROOT / file).read_bytes())
    for name, place in (("ROOT", root), ("VENV", root / ".venv"), ("VENV_BIN", root / ".venv")):
        monkeypatch.setattr(packages, name, place)
    packages.install_python_packages([])
    assert (link.parent / link.read_text(encoding="ascii")).resolve() == root / "src"
    assert cached.read_text(encoding="utf-8") == str(root / "src")
