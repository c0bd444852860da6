"""Lists of things in words."""

from collections.abc import Sequence

from labirint.text.catalogue import say


def listed(language: str, parts: Sequence[str]) -> str:
    """Such as "a, b and c"."""
    if len(parts) < 2:
        return "".join(parts)
    return f"{', '.join(parts[:-1])} {say(language, 'name-and')} {parts[-1]}"


def name_things(language: str, arrows: int, axes: int = 0, rings: int = 0) -> list[str]:
    """As the object of a verb, and only those that there are."""
    counts = (("name-arrows", arrows), ("name-axes", axes), ("name-rings", rings))
    return [say(language, message, count=count) for message, count in counts if count]
