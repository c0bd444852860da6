"""A notebook as the JSON that the page draws. Whatever is nothing, zero or unknown is left out of a cell."""

from collections.abc import Mapping

from labirint.games import Json
from labirint.notebook.book import Notebook
from labirint.notebook.cell import Cell, Heap
from labirint.notebook.collage import Collage
from labirint.notebook.fit import Fit
from labirint.notebook.placement import Place, Placement
from labirint.notebook.scrap import Scrap

# By `Side`: unknown, open, wall, wall or volcano, blown up, outer wall.
SIDE_LETTERS = ".ow?xW"
TRAIL_MOVES = 24
_FACTS = (
    "on", "visits", "deaths", "beast_near", "saw_someone", "thrown", "spent", "destroyed", "item", "name",
    "hurt", "exit", "way",
)  # fmt: skip


def drawing_json(notebook: Notebook, collages: Mapping[int, Collage], after: int, *, new_layer: bool) -> Json:
    """The scraps and collages that changed after report `after`, each with its changed cells.

    Only collages that are more than one scrap are listed, and all of those, whole, if the layer is new.
    """
    changed = []
    for scrap in reversed(notebook.scraps):
        if scrap.seq <= after:
            break
        changed.append(_scrap_json(scrap, after))
    return {
        "here": {"scrap": notebook.scrap.number, "x": notebook.place[0], "y": notebook.place[1]},
        "trail": notebook.scrap.trail[-TRAIL_MOVES - 1 :],
        "scraps": changed[::-1],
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
    for name in _FACTS:
        if fact := getattr(cell, name):
            json[name] = fact
    for name, heap in (("found", cell.found), ("dropped", cell.dropped)):
        if any(heap):
            json[name] = dict(zip(Heap._fields, heap, strict=True))
    return json
