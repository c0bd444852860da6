"""Reading the rule books."""

from labirint.games.catalogue import GAMES
from labirint.telegram.handlers.request import Request
from labirint.telegram.messages import buttons
from labirint.telegram.messages.message import Button
from labirint.telegram.messages.rulebook import sections_of
from labirint.text import say


async def rules(request: Request, game: str = "", number: str = "", *_: str) -> None:
    """A book opens at how to play, with a button for each other section."""
    language, current = request.language, request.chat.current
    if game not in GAMES and current is None:
        request.reply("telegram-which-rules", [[_book(language, name) for name in GAMES]])
        return
    game = game if game in GAMES or current is None else current.game
    opening, how_to_play, *others = sections_of(language, game)
    if number.isdecimal() and int(number) < len(others):
        following = [
            Button(f"{one.title} →", f"rules:{game}:{int(number) + 1}") for one in others[int(number) + 1 :]
        ]
        request.chat.write(*others[int(number)].lines, buttons=[following[:1]] if following else ())
        return
    keys = [Button(section.title, f"rules:{game}:{place}") for place, section in enumerate(others)]
    rows = buttons.in_pairs(keys)
    rows.append([_book(language, name) for name in GAMES if name != game])
    request.chat.write(*opening.lines, "", *how_to_play.lines, buttons=rows)


def _book(language: str, game: str) -> Button:
    return Button(f"📖 {say(language, f'name-game-{game}')}", f"rules:{game}")
