"""A map file's text as a map."""

from labirint.errors import Fault, MapError
from labirint.maps.bare import add_doors_at_gaps, bare_document
from labirint.maps.contents import read_contents, read_game, read_sheet
from labirint.maps.document import read_document
from labirint.maps.draft import Draft
from labirint.maps.drawing import Drawing, read_drawing
from labirint.maps.fields import Fields
from labirint.maps.limits import check_size, raise_any
from labirint.maps.map import Map, format_of


def read_map(text: str) -> Map:
    """Raises MapError with every fault that keeps the map from being played."""
    return _read(text, must_play=True)


def read_draft(text: str) -> Draft:
    """Like `read_map`, but the map only has to be well formed."""
    return Draft(_read(text, must_play=False))


def _read(text: str, *, must_play: bool) -> Map:
    check_size(len(text))
    check_size(len(text.encode(errors="replace")))
    bare = bare_document(text)
    document = bare or read_document(text)
    if "grid" not in document.values:
        for path, line in document.lines.items():
            if path[-1:] == ("grid",):
                raise MapError([Fault("map-grid-in-section", line=line, key="grid")])
    faults: list[Fault] = []
    fields = Fields(document, faults, document.values)
    game = read_game(fields, "grid")
    drawing = Drawing()
    if isinstance(grid := fields.values.get("grid"), str):
        drawing = read_drawing(grid, game, document.first_drawn_line)
        faults += drawing.faults
        if bare and game and drawing.is_whole:
            add_doors_at_gaps(drawing, format_of(game).doors)
    else:
        fields.fault("map-grid", "grid")
    sheet = read_sheet(fields, game, drawing.width, drawing.height)
    labyrinth = read_contents(fields, game, sheet, drawing.walls, drawing.marks) if game else None
    faults.sort(key=lambda fault: int(fault.arguments["line"]))
    # What a broken drawing seems to lack may only be hidden by the break.
    if must_play and labyrinth and drawing.is_whole:
        faults += format_of(labyrinth.game).unplayable_faults(labyrinth, document.first_drawn_line)
    raise_any(faults)
    assert labyrinth is not None, "only a fault leaves no map"
    return labyrinth
