"""Lists of things in words."""

from collections.abc import Sequence

from labirint.text.catalogue import say


def listed(language: str, parts: Sequence[str]) -> str:
    """Such as "a, b and c"."""
    if len(parts) < 2:
        return "".join(parts)
    return f"{', '.join(parts[:-1])} {say(language, 'name-and')} {parts[-1]}"
