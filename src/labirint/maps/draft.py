"""A map that need not be playable yet, and its JSON: the one shape in which the page gets and sends maps."""

from dataclasses import dataclass

from labirint.board import DIRECTIONS, MAX_SIDE, Direction, Sheet, side_of
from labirint.errors import Fault, MapError
from labirint.games import Json
from labirint.maps.contents import HEADINGS, read_contents, read_game, read_sheet
from labirint.maps.document import Document
from labirint.maps.fields import Fields, listed
from labirint.maps.limits import FORMAT, raise_any
from labirint.maps.map import RIVER, Map, Mark, format_of
from labirint.maps.seams import Stretch, seams_of

_KEYS = ("width", "height", "surface", "shift", "walls", "marks", "flows", "seams", "items", "brought")


@dataclass(frozen=True, slots=True)
class Draft:
    """`labyrinth` is well formed but unchecked: it is not for a game until `map_of` has passed it."""

    labyrinth: Map


def draft_of(labyrinth: Map) -> Draft:
    return Draft(labyrinth)


def map_of(draft: Draft) -> Map:
    """Raises MapError with every fault that keeps the draft from being played."""
    raise_any(format_of(draft.labyrinth.game).unplayable_faults(draft.labyrinth))
    return draft.labyrinth


def draft_to_json(draft: Draft) -> Json:
    labyrinth = draft.labyrinth
    board, sheet = labyrinth.board, labyrinth.board.sheet
    own = format_of(labyrinth.game)
    marks = sorted(own.marks_of(labyrinth).items())

    def stretch(stretch: Stretch) -> Json:
        return {"side": stretch.side.name, "cells": [sheet.name_of(cell) for cell in stretch.cells]}

    return {
        "format": FORMAT,
        "game": labyrinth.game,
        "title": labyrinth.title,
        "author": labyrinth.author,
        "rules": labyrinth.options.differences(),
        "width": sheet.width,
        "height": sheet.height,
        "surface": str(sheet.surface),
        "shift": sheet.shift,
        "walls": {
            sheet.name_of(cell): sides
            for cell in range(sheet.size)
            if (sides := "".join(side.name for side in DIRECTIONS if board.has_wall(cell, side)))
        },
        "marks": {sheet.name_of(cell): _name_of(mark) for cell, mark in marks},
        "flows": {sheet.name_of(cell): mark.name for cell, mark in marks if isinstance(mark, Direction)},
        "seams": [
            {"one": stretch(seam.one), "other": stretch(seam.other), "twist": seam.twist.name}
            for seam in seams_of(sheet)
        ],
        **own.lists_of(labyrinth),
        **own.worked_out(labyrinth),
    }


def draft_from_json(shape: object) -> Draft:
    """Raises MapError unless the draft is well formed.

    `seams` and `items` are worked out, never read, and `brought` is the editor's own note.
    """
    if not isinstance(shape, dict):
        raise MapError([Fault("map-table", line=0, key="draft")])
    # A page may keep all games' lists in one shape, and leave empty what it does not use.
    values = {"format": FORMAT} | {key: value for key, value in shape.items() if value not in (None, [], {})}
    faults: list[Fault] = []
    fields = Fields(Document(values), faults, values)
    game = read_game(fields, *_KEYS)
    width, height = (fields.number(key, 1, 1, MAX_SIDE) if fields.require(key) else 1 for key in _KEYS[:2])
    sheet = None if faults else read_sheet(fields, game, width, height)
    labyrinth = None
    if game and sheet:
        labyrinth = read_contents(
            fields, game, sheet, _read_walls(fields, sheet), _read_marks(fields, game, sheet)
        )
    raise_any(faults)
    assert labyrinth is not None, "only a fault leaves no map"
    return Draft(labyrinth)


def _read_walls(fields: Fields, sheet: Sheet) -> set[int]:
    walls: set[int] = set()
    for name, sides in fields.table("walls").values.items():
        cell = fields.cell_named(name, sheet, "walls")
        if not isinstance(sides, str) or not set(sides) <= set(HEADINGS):
            fields.fault("map-choice", "walls", choices=listed(HEADINGS))
        elif cell is not None:
            walls.update(side_of(cell, Direction[side]) for side in set(sides))
    return walls


def _read_marks(fields: Fields, game: str, sheet: Sheet) -> dict[int, Mark]:
    table, flows = fields.table("marks"), fields.table("flows")
    names = dict.fromkeys(map(_name_of, format_of(game).spellings))
    marks: dict[int, Mark] = {}
    for name in table.values:
        cell, mark = fields.cell_named(name, sheet, "marks"), table.choice(name, names)
        if cell is None or mark is None:
            continue
        if mark != RIVER:
            marks[cell] = mark
        elif name not in flows.values:
            fields.fault("map-river-no-flow", "flows", cell=sheet.name_of(cell))
        elif flow := flows.choice(name, HEADINGS):
            marks[cell] = Direction[flow]
    return marks


def _name_of(mark: Mark) -> str:
    return RIVER if isinstance(mark, Direction) else str(mark)
