"""The first words to a chat, and where a link that opens the bot leads."""

from labirint.games.registry import all_offers
from labirint.telegram import links
from labirint.telegram.handlers import joining, new_game, person, preferences
from labirint.telegram.handlers.request import Request
from labirint.telegram.messages.message import bold
from labirint.text import say


async def start(request: Request, parameter: str = "", *_: str) -> None:
    language = request.language
    request.chat.forget_pad()
    if parameter.startswith(links.INVITATION):
        await joining.join(request, parameter.removeprefix(links.INVITATION))
    elif parameter.startswith(links.SEAT):
        await joining.link(request, parameter.removeprefix(links.SEAT))
    elif parameter.startswith(links.PERSON):
        person.ask_to_link(request, parameter.removeprefix(links.PERSON))
    else:
        request.chat.write(
            bold(say(language, "home-heading")),
            say(language, "home-lead"),
            "",
            *(
                f"{say(language, f'name-game-{game}')}. {say(language, f'home-about-{game}')}"
                for game in dict.fromkeys(game for game, _ in all_offers())
            ),
            "",
            say(language, "telegram-welcome"),
            buttons=[*new_game.choices(language), preferences.other_languages(language)],
        )
