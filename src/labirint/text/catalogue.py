"""The locale files. A message's id starts with the name of its file: `order-empty` is in `order.ftl`."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from labirint.errors import Argument, LabirintError, MapError

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = ("en", "ru")
LOCALES = Path(__file__).parent / "locales"
_LONG = 200


@cache
def _bundle(language: str, area: str) -> "FluentBundle":
    # Imported and parsed on first use, so that a command starts fast.
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource((LOCALES / language / f"{area}.ftl").read_text(encoding="utf-8")))
    return bundle


def say(language: str, message: str, /, **arguments: Argument) -> str:
    bundle = _bundle(language, message.partition("-")[0])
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
    """The first language of ours in a locale name or an Accept-Language header, or else English."""
    wanted = (preference.strip()[:2].lower() for preference in (preferences or "").split(","))
    return next((language for language in wanted if language in LANGUAGES), LANGUAGES[0])
