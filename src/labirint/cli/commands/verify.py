import re
from pathlib import Path
from typing import Annotated

import typer

from labirint.cli.conventions import WRONG_USAGE, LanguageOption, chosen_language, explaining_errors, fail
from labirint.text import say


def command(
    file: Annotated[Path, typer.Argument(help="A downloaded record, or a desk's saved game.")],
    promised: Annotated[
        list[str] | None, typer.Option("--hash", help="The commitment that you were given. A duel has two.")
    ] = None,
    lang: LanguageOption = None,
) -> None:
    """Play a game's record again, and confirm its commitment and every report."""
    from labirint.record.verify import verify

    language = chosen_language(lang)
    for promise in promised or ():
        # A slip in copying must not read as proof of cheating.
        if not re.fullmatch("[0-9a-f]{64}", promise.strip().lower()):
            fail(say(language, "record-not-a-commitment", text=promise), WRONG_USAGE)
    try:
        with explaining_errors(language), file.open("rb") as lines:
            verified = verify(lines, promised or ())
    except OSError as error:
        fail(say(language, "record-unusable", path=str(file), reason=error.strerror or ""))
    typer.echo(say(language, "record-verified", commands=verified.commands, reports=verified.reports))
    for commitment in verified.commitments:
        typer.echo(say(language, "record-commitment", commitment=commitment))
    if not promised:
        typer.echo(say(language, "record-compare"))
    if not verified.over:
        typer.echo(say(language, "record-unfinished"))
