"""A notebook as the JSON that the page draws. Whatever is nothing, zero or unknown is left out of a cell."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple, cast

from labirint.games import Json
from labirint.notebook.book import Notebook
from labirint.notebook.cell import Cell, Look
from labirint.notebook.collage import Collage
from labirint.notebook.fit import Fit
from labirint.notebook.placement import Place, Placement
from labirint.notebook.scrap import Scrap

# By `Side`: unknown, open, wall, wall or barrier, blown up, outer wall.
SIDE_LETTERS = ".ow?xW"
TRAIL_MOVES = 24
_NOT_FACTS = ("sides", "seq", "barrier", "landmarks")
_NO_SENSES = Look().senses


def drawing_json(notebook: Notebook, collages: Mapping[int, Collage], after: int, *, new_layer: bool) -> Json:
    """The scraps and collages that changed after report `after`, each with its changed cells.

    Only collages that are more than one scrap are listed, and all of those, whole, if the layer is new.
    """
    survey = notebook.survey()
    return {
        **({"survey": survey} if survey else {}),
        "here": {"scrap": notebook.scrap.number, "x": notebook.place[0], "y": notebook.place[1]},
        "trail": notebook.scrap.trail[-TRAIL_MOVES - 1 :],
        "scraps": [_scrap_json(scrap, after) for scrap in notebook.scraps if scrap.seq > after],
        "collages": [
            _collage_json(collage, None if new_layer or after < 0 else after)
            for collage in collages.values()
            if (len(collage.members) > 1 or collage.repeats) and (new_layer or collage.scrap.seq > after)
        ],
    }


def fit_json(fit: Fit) -> Json:
    return _placement_json(fit.placement) | {"agree": fit.agree, "clash": fit.clash, "score": fit.score}


def _scrap_json(scrap: Scrap, after: int) -> Json:
    return {
        "number": scrap.number,
        "began": scrap.began,
        "rounds": (scrap.first_round, scrap.last_round),
        "cells": _cells_json(scrap, after),
    }


def _collage_json(collage: Collage, after: int | None) -> Json:
    """Whole, or what has changed in it after a report. Only a new layer changes its members."""
    json: Json = {
        "number": collage.scrap.number,
        "cells": _cells_json(collage.scrap, -1 if after is None else after),
        "clash": sorted(collage.clash),
        "repeats": [
            {"cell": cell, "clash": fit.clash} | _placement_json(fit.placement)
            for cell, fit in collage.repeats
        ],
    }
    if after is None:
        json["members"] = [
            {"scrap": scrap} | _placement_json(lies) for scrap, lies in collage.members.items()
        ]
    return json


def _placement_json(placement: Placement) -> Json:
    return {"compass": placement.compass.name, "x": placement.x, "y": placement.y}


def _cells_json(scrap: Scrap, after: int) -> list[Json]:
    return [_cell_json(place, cell) for place, cell in scrap.cells.items() if cell.seq > after]


def _cell_json(place: Place, cell: Cell) -> Json:
    json: Json = {"x": place[0], "y": place[1], "sides": "".join([SIDE_LETTERS[side] for side in cell.sides])}
    for name in _facts_of(cast(Any, type(cell))):
        if (fact := getattr(cell, name)) and not isinstance(fact, tuple):
            json[name] = fact
        elif fact and any(fact):
            json[name] = cast(NamedTuple, fact)._asdict()
    for name, part in zip(Look._fields, cell.look(), strict=True):
        if part and part != _NO_SENSES:
            json[name] = part
    return json


@cache
def _facts_of(cell_type: Any) -> list[str]:
    return [name for name in cell_type.__dataclass_fields__ if name not in _NOT_FACTS]
