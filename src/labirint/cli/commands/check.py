from pathlib import Path
from typing import Annotated

import typer

from labirint.cli.conventions import BAD_FILE, LanguageOption, chosen_language
from labirint.errors import MapError
from labirint.text import explain, say


def command(
    maps: Annotated[list[Path], typer.Argument(metavar="MAP...", help="Map files.", readable=False)],
    strict: Annotated[bool, typer.Option("--strict", help="Refuse a map that is not strict.")] = False,
    lang: LanguageOption = None,
) -> None:
    """List every fault of each map, and how to mend it."""
    language = chosen_language(lang)
    passed = [_check(path, language, strict=strict) for path in maps]
    if not all(passed):
        raise typer.Exit(BAD_FILE)


def _check(path: Path, language: str, *, strict: bool) -> bool:
    from labirint.maps import read_map, read_map_file, strict_faults
    from labirint.maps.decoding import shown_path

    try:
        faults, refused = strict_faults(read_map(read_map_file(path))), strict
    except MapError as error:
        faults, refused = list(error.faults), True
    for fault in faults:
        level = "map-check-error" if refused else "map-check-warning"
        typer.echo(say(language, level, path=shown_path(path), fault=explain(language, fault)), err=True)
    if faults and refused:
        return False
    is_unfair = any(fault.code.startswith("map-unfair") for fault in faults)
    verdict = "map-check-unfair" if is_unfair else "map-check-plays" if faults else "map-check-strict"
    typer.echo(say(language, verdict, path=shown_path(path)))
    return True
