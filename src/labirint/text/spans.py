"""Lengths of time in words. The page's countdowns are held to the same words by a test."""

from functools import lru_cache

from babel.units import format_unit

_UNITS = {"day": 24 * 60 * 60, "hour": 60 * 60, "minute": 60, "second": 1}
# In full, these would have to change their endings to suit the sentence.
_ABBREVIATED = {("ru", "minute"), ("ru", "second")}


@lru_cache(maxsize=256)
def describe_span(language: str, seconds: float) -> str:
    """Roughly, in the largest unit that there are two of."""
    unit = next((unit for unit, length in _UNITS.items() if seconds >= 2 * length), "second")
    count = max(int(seconds / _UNITS[unit] + 0.5), 0)
    length = "short" if (language, unit) in _ABBREVIATED else "long"
    return format_unit(count, f"duration-{unit}", length, locale=language)  # type: ignore[arg-type]
