"""What the terminal says besides the reports, the same on a full screen and in a pipe."""

from labirint.cli.terminal.solo import SoloGame
from labirint.games.treasure.map import TreasureMap
from labirint.games.treasure.objects import Item
from labirint.games.treasure.shortest import shortest_way
from labirint.games.treasure.terrain import Terrain
from labirint.notebook.ring import RingNotebook
from labirint.notebook.treasure import TreasureNotebook
from labirint.presets import par
from labirint.render.notebook import notebook_legend
from labirint.render.text import map_key, map_text
from labirint.text import say
from labirint.text.options import describe_option

_SPECIAL_ITEMS = (Item.SHIELD, Item.LANTERN, Item.COMPASS, Item.THREAD)


def welcome(language: str, game: SoloGame) -> list[str]:
    options = game.table.options_for(game.seat).differences()
    company = ", ".join(seat.name for seat in game.table.seats[1:])
    return [
        say(language, f"play-welcome-{game.kind.name}"),
        *(f"{describe_option(language, name, value)}." for name, value in options.items()),
        *([say(language, "play-company", names=company)] if company else []),
    ]


def status(language: str, game: SoloGame) -> str:
    """Lives and kit, as the reports and the public options give them."""
    notebook = game.notebook
    parts = [say(language, f"name-game-{game.kind.name}")]
    if isinstance(notebook, RingNotebook):
        arrows, axe, ring = notebook.kit or (game.labyrinth.options["arrows"], False, False)
        parts.append(say(language, "play-status-ring", round=len(game.reports), arrows=arrows))
        parts += [say(language, f"name-{thing}") for thing, has in (("axe", axe), ("ring", ring)) if has]
    elif isinstance(notebook, TreasureNotebook) and (here := notebook.here) and not game.table.over:
        counts = {"lives": here.lives, "bombs": here.bombs, "ladders": here.ladders, "moves": here.moves}
        parts.append(say(language, "play-status-treasure", **counts))
        parts += [
            say(language, f"name-{item}") for item in _SPECIAL_ITEMS for _ in range(notebook.items[item])
        ]
    return " · ".join(parts)


def legend(language: str, game: SoloGame, scrap: int = -1) -> list[str]:
    marks = notebook_legend(game.notebook, language, game.notebook.scraps[scrap])
    return [f"{mark} {meaning}" for mark, meaning in marks]


def results(language: str, game: SoloGame) -> list[str]:
    """What there is to compare a finished game with."""
    labyrinth = game.labyrinth.map
    if not isinstance(labyrinth, TreasureMap):
        sheet, state = labyrinth.board.sheet, game.table.referee_view()
        north, east = (
            say(language, f"play-points-{way}") for way in state["players"][game.seat.name]["compass"]
        )
        surface = say(language, f"name-surface-{sheet.surface}")
        return [
            say(language, "play-sheet", surface=surface, width=sheet.width, height=sheet.height),
            say(language, "play-compass", north=north, east=east),
        ]
    shortest, expected = shortest_way(labyrinth), par(labyrinth)
    is_walled_off = Terrain(labyrinth).best_way(labyrinth.entrance) is None
    return [
        *([] if shortest is None else [say(language, "play-best-way", moves=shortest)]),
        *([say(language, "play-no-way")] if is_walled_off else []),
        *([] if expected is None else [say(language, "play-par", moves=expected)]),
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
