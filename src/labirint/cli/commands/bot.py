"""`labirint bot`: a bot takes a seat in a game on a server."""

from typing import Annotated

import typer

from labirint.cli.conventions import (
    WRONG_USAGE,
    LanguageOption,
    SeedOption,
    chosen_language,
    chosen_seed,
    explaining_errors,
)


def command(
    address: Annotated[str, typer.Argument(help="The server, such as http://127.0.0.1:8000.")],
    game: Annotated[str, typer.Argument(help="The game's id: what follows /g/ in its invitation link.")],
    bot: Annotated[str, typer.Argument(help="Your own as module:Class; or weak, medium or strong.")],
    name: Annotated[str | None, typer.Option(help="Its name at the table. By default, the class's.")] = None,
    token: Annotated[
        str | None, typer.Option(envvar="LABIRINT_TOKEN", help="Go on in the seat that has this token.")
    ] = None,
    seed: SeedOption = None,
    lang: LanguageOption = None,
) -> None:
    """Seat a bot in a game on a server, and let it play to the end."""
    from labirint.bots.arena.entrants import entrant
    from labirint.bots.live import LiveSeat
    from labirint.bots.remote import RemoteError, RemoteGame
    from labirint.dice import Dice
    from labirint.text import say

    language = chosen_language(lang)
    with explaining_errors(language, WRONG_USAGE):
        remote = RemoteGame(address, game, language)
    with explaining_errors(language):
        view = remote.get()
    # Before joining, so that a slip in the name leaves no empty seat at the table.
    with explaining_errors(language, WRONG_USAGE):
        bot_class = entrant(view["game"], bot)
    with explaining_errors(language):
        name = name or bot.rpartition(":")[2]
        remote.token = token or remote.post_once("/players", name=name, bot=True)["token"]
        if not (you := remote.get()["you"]):
            raise RemoteError("arena-not-a-seat")
        typer.echo(say(language, "arena-seated", name=you["name"], token=remote.token))
        view = LiveSeat(remote, bot_class, Dice(chosen_seed(seed), "bot")).play()
        last = remote.get(f"/reports?after={max(0, view['you']['seq'] - 1)}")["reports"]
    for line in filter(None, [*(report["text"] for report in last), view.get("verdict_text")]):
        typer.echo(line)
