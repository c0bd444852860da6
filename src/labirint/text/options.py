"""A game's options in words."""

from labirint.text.catalogue import say


def option_title(language: str, name: str) -> str:
    """The label of the option's field in a form."""
    return say(language, f"{_message(name)}-title")


def describe_option(language: str, name: str, value: object) -> str:
    """A whole statement with no full stop, such as "Gollum moves once in 2 rounds"."""
    return say(language, _message(name), value=value if type(value) is int else str(value).lower())


def _message(name: str) -> str:
    return f"option-{name.replace('_', '-')}"
