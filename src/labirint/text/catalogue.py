"""The locale files. A message's id starts with the name of its file: `order-empty` is in `order.ftl`.

A game's own messages are in files of the same names, in the `locales` of its folder.
"""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from labirint.errors import Argument, LabirintError, MapError
from labirint.games.registry import PACKAGES, folder_of

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = ("en", "ru")
LOCALES = Path(__file__).parent / "locales"
_LONG = 200


def locale_files(language: str, area: str = "*") -> list[Path]:
    folders = [LOCALES, *(folder_of(game) / "locales" for game in PACKAGES)]
    return [path for folder in folders for path in (folder / language).glob(f"{area}.ftl")]


def locale_text(language: str, area: str) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in locale_files(language, area))


@cache
def _bundle(language: str, area: str) -> "FluentBundle":
    # Imported and parsed on first use, so that a command starts fast.
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource(locale_text(language, area)))
    return bundle


def preload(*areas: str) -> None:
    for language in LANGUAGES:
        for area in areas:
            _bundle(language, area)


def has_words(language: str, message: str) -> bool:
    return _bundle(language, message.partition("-")[0]).has_message(message)


def say(language: str, message: str, /, **arguments: Argument) -> str:
    """Given a `game`, that game's own wording `MESSAGE-GAME` is used if it has one."""
    bundle = _bundle(language, message.partition("-")[0])
    if arguments.get("game") in PACKAGES and bundle.has_message(own := f"{message}-{arguments['game']}"):
        message = own
    pattern = bundle.get_message(message).value
    if pattern is None:
        raise LookupError(f"{language}: {message} has no value")
    # Fluent refuses a long argument, so it is given a stand-in that no text can hold.
    long = {name: text for name, text in arguments.items() if isinstance(text, str) and len(text) > _LONG}
    text, errors = bundle.format_pattern(pattern, arguments | {name: f"\udfff{name}\udfff" for name in long})
    if errors:
        raise LookupError(f"{language}: {message}: {errors}")
    for name, whole in long.items():
        text = str(text).replace(f"\udfff{name}\udfff", whole)
    return str(text)


def explain(language: str, error: LabirintError) -> str:
    """An error in words; a map's faults take a line each."""
    if isinstance(error, MapError):
        return "\n".join(explain(language, fault) for fault in error.faults)
    return say(language, error.code, **error.arguments)


def language_for(preferences: str | None) -> str:
    """The first language of ours in a locale name or a list of them, or else English."""
    wanted = (preference.strip()[:2].lower() for preference in (preferences or "").split(","))
    return next((language for language in wanted if language in LANGUAGES), LANGUAGES[0])
