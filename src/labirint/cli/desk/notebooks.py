"""The players' notebooks, to go with their reports."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from labirint.cli.desk import answers
from labirint.cli.desk.answers import Answer
from labirint.errors import GameError
from labirint.notebook import Notebook, new_notebook
from labirint.notebook.collage import Collage
from labirint.notebook.layer import Layer
from labirint.record import Record
from labirint.render.notebook import notebook_legend, notebook_png, notebook_text
from labirint.table import Seat

# What a forum post shows without scrolling.
_WIDTH, _HEIGHT = 81, 41


class Notebooks:
    """Drawn in characters, or with a `folder` as a picture there."""

    def __init__(self, record: Record, language: str, folder: Path | None) -> None:
        self._record, self._language, self._folder = record, language, folder
        self._kept: dict[str, Notebook] = {}

    def added_to(self, given: Sequence[Answer]) -> Iterator[Answer]:
        for answer in given:
            if isinstance(answer, answers.Undone):
                self._kept.clear()
            elif isinstance(answer, answers.Played | answers.Log):
                names = dict.fromkeys(told.name for told in answer.reports)
                try:
                    answer = answer._replace(notebooks={name: self._drawn(name) for name in names})
                except OSError as error:
                    reason = error.strerror or ""
                    yield answers.Refused(GameError("desk-no-picture", path=str(self._folder), reason=reason))
            yield answer

    def _drawn(self, name: str) -> str | Path:
        notebook = self._kept.setdefault(name, new_notebook(self._record.setup.game))
        for told in islice(self._record.reports_of(name), notebook.seq, None):
            notebook.read(told.report)
        if self._folder is None:
            legend = (" ".join(entry) for entry in notebook_legend(notebook, self._language))
            return f"{notebook_text(notebook, _WIDTH, _HEIGHT)}\n{', '.join(legend)}"
        self._folder.mkdir(parents=True, exist_ok=True)
        path = self._folder / _file_name(self._record.table.seat_named(name))
        path.write_bytes(notebook_png(notebook, self._language, Collage.of(notebook.scrap), Layer()))
        return path


def _file_name(seat: Seat) -> str:
    return "-".join([str(seat.number + 1), *re.findall(r"\w+", seat.name)]) + ".png"
