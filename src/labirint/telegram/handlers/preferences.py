"""What a chat chooses for itself: its language, the player's name, and how much it is told."""

from labirint.table.seats import clean_name
from labirint.telegram.handlers.joining import names_for
from labirint.telegram.handlers.request import Request
from labirint.telegram.messages.message import Button
from labirint.text import LANGUAGES, say


def other_languages(language: str) -> list[Button]:
    return [_language_button(other) for other in LANGUAGES if other != language]


def _language_button(language: str) -> Button:
    return Button(say(language, "telegram-language-name"), f"language:{language}")


async def language(request: Request, chosen: str = "", *_: str) -> None:
    if chosen.lower() not in LANGUAGES:
        request.reply("telegram-which-language", [list(map(_language_button, LANGUAGES))])
        return
    request.chat.memory.language, request.chat.memory.aim = chosen.lower(), {}
    request.reply("telegram-language-chosen")


async def name(request: Request, *words: str) -> None:
    if words:
        request.chat.memory.name = clean_name(" ".join(words))
    request.reply("telegram-name-chosen" if words else "telegram-name", name=next(names_for(request)))


async def quiet(request: Request, *_: str) -> None:
    follow = request.follow()
    follow.is_quiet = not follow.is_quiet
    if not follow.is_quiet and follow.seat is not None:
        # All but the last report have been read in the browser.
        seq = (await request.game(follow)).table.seats[follow.seat].seq
        follow.reports, follow.version = max(follow.reports, seq - 1), 0
    request.chat.write_about(
        follow, [say(request.language, "telegram-quiet" if follow.is_quiet else "telegram-loud")]
    )
