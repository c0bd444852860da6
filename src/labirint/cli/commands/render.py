from pathlib import Path
from typing import Annotated

import typer

from labirint.cli.conventions import WRONG_USAGE, LanguageOption, chosen_language, explaining_errors, fail
from labirint.text import say


def command(
    map_file: Annotated[Path, typer.Argument(metavar="MAP", help="A map file.", readable=False)],
    output: Annotated[Path, typer.Option("--output", "-o", help="The file to write: .svg, .png or .pdf.")],
    player: Annotated[
        bool, typer.Option("--player", help="The blank player's sheet, not the host's.")
    ] = False,
    lang: LanguageOption = None,
) -> None:
    """Make sheets to print, for a game at a table."""
    from labirint.maps import read_map, read_map_file
    from labirint.maps.decoding import shown_path
    from labirint.render.paper import MEDIA_TYPES, paper_file

    language = chosen_language(lang)
    kind = next((kind for kind in MEDIA_TYPES if output.suffix.lower() == f".{kind}"), None)
    if kind is None:
        fail(say(language, "paper-format", path=shown_path(output)), WRONG_USAGE)
    with explaining_errors(language):
        labyrinth = read_map(read_map_file(map_file))
    try:
        output.write_bytes(paper_file(labyrinth, kind, "player" if player else "host", language))
    except OSError as error:
        fail(say(language, "paper-unwritable", path=shown_path(output), reason=error.strerror or ""))
