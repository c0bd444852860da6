from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from labirint.cli.conventions import (
    WRONG_USAGE,
    LanguageOption,
    SeedOption,
    chosen_language,
    chosen_seed,
    explaining_errors,
)
from labirint.errors import LabirintError
from labirint.text import explain, say

if TYPE_CHECKING:
    from labirint.maps import Draft


def command(
    maze: Annotated[Path, typer.Argument(metavar="MAZE", help="A drawing in a text file.", readable=False)],
    entrance: Annotated[str | None, typer.Option(metavar="CELL", help="The one entrance, like A1.")] = None,
    way_out: Annotated[str | None, typer.Option("--exit", metavar="CELL", help="The one exit.")] = None,
    finish: Annotated[
        bool, typer.Option("--finish", help="Add missing doors, and chests, traps and the rest.")
    ] = False,
    seed: SeedOption = None,
    lang: LanguageOption = None,
) -> None:
    """Write another program's maze to standard output as a map."""
    from labirint.editor import finish_draft
    from labirint.maps import read_draft, read_map_file, write_draft
    from labirint.maps.map import format_of

    language = chosen_language(lang)
    with explaining_errors(language):
        draft = read_draft(read_map_file(maze))
    with explaining_errors(language, WRONG_USAGE):
        draft = _with_doors(draft, entrance, way_out)
    with explaining_errors(language):
        draft = finish_draft(draft, "any", chosen_seed(seed)) if finish else draft
    typer.echo(write_draft(draft), nl=False)
    if faults := format_of(draft.labyrinth.game).unplayable_faults(draft.labyrinth):
        lines = [*(explain(language, fault) for fault in faults), say(language, "map-import-draft")]
        typer.echo("\n".join(lines), err=True)


def _with_doors(draft: "Draft", *names: str | None) -> "Draft":
    from labirint.maps import draft_from_json, draft_to_json
    from labirint.maps.limits import quoted
    from labirint.maps.lookalikes import in_latin
    from labirint.maps.map import format_of

    shape, sheet = draft_to_json(draft), draft.labyrinth.board.sheet
    doors = format_of(draft.labyrinth.game).doors
    if any(names) and not doors:
        raise LabirintError("map-import-no-doors")
    for door, name in zip(doors, names, strict=False):
        if name is None:
            continue
        if (cell := sheet.cell_named(in_latin(name.strip().upper()))) is None:
            raise LabirintError("map-import-cell", text=quoted(name), last=sheet.name_of(sheet.size - 1))
        others = {at: mark for at, mark in shape["marks"].items() if mark != door}
        shape["marks"] = others | {sheet.name_of(cell): str(door)}
    return draft_from_json(shape)
