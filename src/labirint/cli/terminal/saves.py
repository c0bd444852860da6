"""Where unfinished games wait: a record each, so that a new game never overwrites one."""

from contextlib import closing
from pathlib import Path
from time import time_ns

from platformdirs import user_data_path

from labirint.errors import GameError
from labirint.record.entries import RecordError
from labirint.record.savefile import SaveFile
from labirint.table import Labyrinth, Setup


def new_save() -> Path:
    try:
        _folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise RecordError("record-unusable", path=str(_folder()), reason=error.strerror or "") from None
    return _folder() / f"{time_ns()}.jsonl"


def latest_save() -> Path | None:
    return max(_folder().glob("*.jsonl"), key=lambda save: save.stat().st_mtime_ns, default=None)


def labyrinth_in(save: Path) -> Labyrinth:
    with closing(SaveFile(save)) as file:
        saved = file.read()
    if not saved or not (labyrinth := Setup.from_json(saved[0]["setup"]).labyrinth):
        raise GameError("play-nothing-saved")
    return labyrinth


def discard(save: Path) -> None:
    save.unlink()
    Path(f"{save}.lock").unlink(missing_ok=True)


def _folder() -> Path:
    return user_data_path("labirint", appauthor=False) / "terminal"
