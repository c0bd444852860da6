"""One program for this system, with Python inside."""

from scripts.setup import packages
from scripts.setup.shell import ROOT, SetupError, succeeds, tell

_BUILD = ROOT / "build" / "bundle"
_OPTIONS = (
    "--onefile --noconfirm --log-level=WARN --name=labirint"
    # Games, commands and migrations are found by their files, so the whole package goes in.
    " --collect-all=labirint --copy-metadata=labirint"
    " --collect-data=confusable_homoglyphs --collect-all=chardet --exclude-module=tkinter"
)


def build() -> int:
    venv = _BUILD / "venv"
    packages.install_apart(venv, "--constraint", packages.LOCK, ".", *packages.tools_of("bundle"))
    tell("building the program, which takes a few minutes")
    places = (f"--workpath={_BUILD}", f"--specpath={_BUILD}", f"--distpath={ROOT / 'dist'}")
    pyinstaller = packages.venv_program("pyinstaller", venv)
    if not succeeds(pyinstaller, *_OPTIONS.split(), *places, ROOT / "scripts" / "bundled.py"):
        raise SetupError("PyInstaller could not build the program, for the reason above.")
    tell(f"the program is {ROOT / 'dist' / pyinstaller.with_stem('labirint').name}")
    return 0
