"""What the terminal says besides the reports, the same on a full screen and in a pipe."""

from labirint.bots.yardsticks import yardsticks_of
from labirint.cli.terminal.solo import SoloGame
from labirint.render.notebook import notebook_legend
from labirint.render.text import map_key, map_text
from labirint.text import say
from labirint.text.options import describe_option
from labirint.text.words import words_of


def welcome(language: str, game: SoloGame) -> list[str]:
    options = game.table.options_for(game.seat)
    company = ", ".join(seat.name for seat in game.table.seats[1:])
    return [
        say(language, f"play-welcome-{game.kind.name}", **options.to_json()),
        *(f"{describe_option(language, name, value)}." for name, value in options.differences().items()),
        *([say(language, "play-company", names=company)] if company else []),
    ]


def status(language: str, game: SoloGame) -> str:
    """Lives and kit, as the reports and the public options give them."""
    name = game.kind.name
    own = words_of(name).status(language, game.notebook, game.labyrinth.options)
    return " · ".join([say(language, f"name-game-{name}"), *own])


def legend(language: str, game: SoloGame, scrap: int = -1) -> list[str]:
    marks = notebook_legend(game.notebook, language, game.notebook.leaves()[scrap])
    return [f"{mark} {meaning}" for mark, meaning in marks]


def results(language: str, game: SoloGame) -> list[str]:
    """What there is to compare a finished game with."""
    labyrinth, player = game.labyrinth.map, game.table.referee_view()["players"][game.seat.name]
    return [
        *words_of(labyrinth.game).ending(language, labyrinth.board.sheet, player, yardsticks_of(labyrinth)),
        *(
            say(
                language,
                "play-rival-escaped" if run.won else "play-rival-failed",
                name=name,
                moves=run.length,
            )
            for name, run in game.rivals().items()
        ),
    ]


def true_map(language: str, game: SoloGame, width: int) -> tuple[str, str]:
    """The drawing, with narrower cells if it would not fit, and its key."""
    labyrinth, state = game.labyrinth.map, game.table.referee_view()
    lines = map_text(labyrinth, state).splitlines()
    if max(map(len, lines)) > width:
        lines = _without_padding(lines)
    return "\n".join(lines), map_key(language, labyrinth, state)


def _without_padding(lines: list[str]) -> list[str]:
    """Drop the last character of every column of cells that has no sign there."""
    last_places = [place - 1 for place, corner in enumerate(lines[1]) if corner == "+"][1:]
    spare = {place for place in last_places if all(line[place : place + 1] in " -" for line in lines)}
    return ["".join(sign for place, sign in enumerate(line) if place not in spare) for line in lines]
