"""A scrap as a picture, with the player's pencil marks and a legend."""

from typing import TYPE_CHECKING

from labirint.board import Direction
from labirint.errors import GameError
from labirint.notebook import ORIGIN, Notebook, Side
from labirint.notebook.collage import Collage
from labirint.render.lettering import shortened
from labirint.render.notebook_plan import PENCIL, SIDE_STROKES, Pencil, ScrapPlan
from labirint.render.page import INNER_WIDTH, MARGIN, Page, path
from labirint.render.png import svg_to_png
from labirint.render.svg import pages_svg
from labirint.text import say

if TYPE_CHECKING:
    from labirint.notebook.layer import Layer

# In millimetres.
_TYPE, _ROW, _SAMPLE = 3.8, 8, 6
_COLUMNS = 3
# A PNG of a long page is made coarser, to bound its memory, for as long as its notes can be read.
_MOST_DOTS_DOWN, _FEWEST_DOTS_AN_INCH = 16_000, 70
_MEANINGS = {
    "player": "notebook-you",
    "grave": "notebook-death",
    "paw": "notebook-beast-near",
    "eye": "notebook-saw-someone",
}


def notebook_svg(
    notebook: Notebook, language: str, collage: Collage | None = None, layer: "Layer | None" = None
) -> str:
    """The current scrap, or else a collage. One with no cells is a page that has only pencil on it."""
    return pages_svg([_page(notebook, language, collage or Collage.of(notebook.scrap), layer)])


def notebook_png(
    notebook: Notebook, language: str, collage: Collage, layer: "Layer", dots_per_inch: int = 200
) -> bytes:
    """Raises GameError if its notes are too many for one picture."""
    page = _page(notebook, language, collage, layer)
    most = int(_MOST_DOTS_DOWN * 25.4 / page.height)
    if most < _FEWEST_DOTS_AN_INCH:
        raise GameError("notebook-too-many-notes")
    return svg_to_png(pages_svg([page]), min(dots_per_inch, most))


def _page(notebook: Notebook, language: str, collage: Collage, layer: "Layer | None") -> Page:
    scrap, pencil = collage.scrap, _pencil_on(collage, layer)
    plan = ScrapPlan(
        notebook.game, [*scrap.cells, *(entry[0] for entry in (*pencil.lines, *pencil.marks))] or [ORIGIN]
    )
    plan.draw_floor(collage)
    for place, cell in scrap.cells.items():
        plan.draw_cell(place, cell)
    plan.draw_pencil(pencil)
    plan.draw_strokes()
    if scrap.cells and scrap.number == notebook.scrap.number:
        plan.draw_player(notebook.place, scrap.cells[notebook.place])
    plan.draw_note_numbers(pencil)
    page = plan.page
    page.write(MARGIN, MARGIN + 5, _title(collage, language), 7, bold=True)
    bottom = _draw_legend(plan, language)
    for number, note in enumerate(pencil.notes.values(), start=1):
        bottom = page.paragraph(MARGIN, bottom, f"{number}. {note}", _TYPE, INNER_WIDTH, PENCIL)
    page.height = bottom + MARGIN / 2
    return page


def _draw_legend(plan: ScrapPlan, language: str) -> float:
    """Returns where it ends."""
    page, width, bottom = plan.page, INNER_WIDTH / _COLUMNS, plan.bottom
    entries: list[str | Side] = [*plan.icons, *(side for side in SIDE_STROKES if side in plan.sides)]
    for number, entry in enumerate(entries):
        row, column = divmod(number, _COLUMNS)
        x, y = MARGIN + column * width + _SAMPLE / 2, plan.bottom + (row + 1) * _ROW
        if isinstance(entry, Side):
            colour, thickness, stretches = SIDE_STROKES[entry]
            strokes = (path(*((x + end * _SAMPLE, y) for end in ends)) for ends in stretches)
            page.stroke("".join(strokes), colour, thickness * _SAMPLE)
            meaning = f"notebook-side-{entry.name.lower()}"
        else:
            page.icon(entry, x, y, _SAMPLE, plan.icons[entry])
            meaning = _MEANINGS.get(entry, f"name-{entry}")
        page.write(
            x + _SAMPLE, y + _TYPE / 3, shortened(say(language, meaning), _TYPE, width - 2 * _SAMPLE), _TYPE
        )
        bottom = y
    return bottom + _ROW / 2


def _title(collage: Collage, language: str) -> str:
    first, *later = (str(number + 1) for number in collage.members)
    numbers = [first, "…", later[-1]] if len(later) > 1 else [first, *later]
    title = "notebook-scrap-merged" if later else "notebook-scrap"
    return say(language, title if collage.scrap.cells else "notebook-page", number=" + ".join(numbers))


def _pencil_on(collage: Collage, layer: "Layer | None") -> Pencil:
    pencil = Pencil([], [])
    for line in layer.lines if layer else ():
        if lies := collage.members.get(line.scrap):
            pencil.lines.append((lies.carry((line.x, line.y)), lies.compass[Direction[line.side]], line.kind))
    for mark in layer.marks if layer else ():
        if lies := collage.members.get(mark.scrap):
            pencil.marks.append((lies.carry((mark.x, mark.y)), mark.icon, mark.note))
    return pencil
