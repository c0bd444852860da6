import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_wheel_holds_every_file_of_the_package_and_runs_by_itself(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        packed = set(wheel.namelist())
        wheel.extractall(tmp_path / "site")

    files = [path for path in (ROOT / "src").rglob("*") if path.is_file() and not path.name.startswith(".")]
    sources = {path.relative_to(ROOT / "src").as_posix() for path in files if "__pycache__" not in path.parts}
    assert sources - packed == set()
    for part in ("locales/ru/", "rulebook/ru.md", "static/index.html", ".ttf", "migrations/", "/LICENSE"):
        assert any(part in name for name in packed), part

    # `-m` puts the working folder ahead of the project's own sources.
    generate = [sys.executable, "-m", "labirint", "generate", "treasure", "--seed", "1"]
    assert b'game = "treasure"' in subprocess.check_output(generate, cwd=tmp_path / "site")


def test_the_command_tells_its_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    told = subprocess.check_output([sys.executable, "-m", "labirint", "--version"], text=True)
    assert told == f"labirint {version}\n"
