"""The record that a desk works on: a new game, or the one in its file."""

from pathlib import Path

from labirint.cli.conventions import chosen_seed
from labirint.errors import GameError
from labirint.maps import read_map_file, write_map
from labirint.record import Record
from labirint.table import Labyrinth, Mode, Setup


def open_record(map_file: Path, seed: str | None, save: Path | None) -> Record:
    """Raises a LabirintError. With no `seed`, a saved game goes on with its own."""
    labyrinth = Labyrinth.of(read_map_file(map_file), chosen_seed(seed))
    setup = Setup(labyrinth.map.game, Mode.DESK, labyrinth)
    if save is None:
        return Record(setup)
    record = Record.kept_in(save, setup)
    if code := _mismatch(record.setup, labyrinth, checks_seed=seed is not None):
        record.close()
        raise GameError(code, path=str(save), map=str(map_file))
    return record


def _mismatch(saved: Setup, wanted: Labyrinth, *, checks_seed: bool) -> str | None:
    if saved.mode is not Mode.DESK or saved.labyrinth is None:
        return "desk-not-a-desk-game"
    # A map file that was only laid out anew is still the same map.
    if saved.labyrinth.text != wanted.text and write_map(saved.labyrinth.map) != write_map(wanted.map):
        return "desk-other-map"
    return "desk-other-seed" if checks_seed and saved.labyrinth.seed != wanted.seed else None
