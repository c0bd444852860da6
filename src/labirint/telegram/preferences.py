"""What a chat chooses for itself: its language, the player's name, and how much it is told."""

from labirint.table.seats import clean_name
from labirint.telegram.entering import names_for
from labirint.telegram.letters import Button
from labirint.telegram.talk import Talk
from labirint.text import LANGUAGES, say


def other_languages(language: str) -> list[Button]:
    return [_language_button(other) for other in LANGUAGES if other != language]


def _language_button(language: str) -> Button:
    return Button(say(language, "telegram-language-name"), f"language:{language}")


async def language(talk: Talk, chosen: str = "", *_: str) -> None:
    if chosen.lower() not in LANGUAGES:
        talk.reply("telegram-which-language", [list(map(_language_button, LANGUAGES))])
        return
    talk.chat.memory.language, talk.chat.memory.aim = chosen.lower(), {}
    talk.reply("telegram-language-chosen")


async def name(talk: Talk, *words: str) -> None:
    if words:
        talk.chat.memory.name = clean_name(" ".join(words))
    talk.reply("telegram-name-chosen" if words else "telegram-name", name=next(names_for(talk)))


async def quiet(talk: Talk, *_: str) -> None:
    follow = talk.follow()
    follow.is_quiet = not follow.is_quiet
    if not follow.is_quiet and follow.seat is not None:
        # All but the last report have been read in the browser.
        seq = (await talk.game(follow)).table.seats[follow.seat].seq
        follow.reports, follow.version = max(follow.reports, seq - 1), 0
    talk.chat.write_about(
        follow, [say(talk.language, "telegram-quiet" if follow.is_quiet else "telegram-loud")]
    )
