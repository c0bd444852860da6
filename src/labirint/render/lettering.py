"""The fonts that pictures are set in, and how much room a text takes in them."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, groupby, takewhile
from pathlib import Path

from PIL import ImageFont

_FONTS = Path(__file__).parent / "fonts"
FONT_FAMILY = "DejaVu Sans"
# By whether it is bold.
FONT_FILES = {False: _FONTS / "DejaVuSans.ttf", True: _FONTS / "DejaVuSans-Bold.ttf"}
EMOJI_FAMILY = "Noto Emoji"
EMOJI_FILE = _FONTS / "NotoEmoji-Regular.ttf"
_MEASURED_AT = 1000
_SIGNS_REMEMBERED = 10_000
_NO_SIGN = "\uffff"
# It would frame the digit before it, but in another font it is an empty box.
_KEYCAP = "\u20e3"


@cache
def _font(file: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, _MEASURED_AT, layout_engine=ImageFont.Layout.BASIC)


def _has(file: Path, sign: str) -> bool:
    """A font draws one and the same box for every sign that it lacks."""
    return _font(file).getbbox(sign) != _font(file).getbbox(_NO_SIGN)


@lru_cache(_SIGNS_REMEMBERED)
def _needs_emoji_font(sign: str) -> bool:
    return not _has(FONT_FILES[False], sign) and _has(EMOJI_FILE, sign)


def runs_of(text: str) -> Iterator[tuple[str, bool]]:
    """The text in parts, each with whether it is set in the emoji font."""
    runs = groupby(text, _needs_emoji_font)
    return (("".join(signs).replace(_KEYCAP, ""), is_emoji) for is_emoji, signs in runs)


@lru_cache(_SIGNS_REMEMBERED)
def _advance(sign: str, bold: bool) -> float:
    return _font(EMOJI_FILE if _needs_emoji_font(sign) else FONT_FILES[bold]).getlength(sign) / _MEASURED_AT


def width_of(text: str, size: float, *, bold: bool = False) -> float:
    return size * sum(_advance(sign, bold) for sign in text)


def _signs_that_fit(text: str, size: float, room: float, *, bold: bool = False) -> int:
    widths = accumulate(size * _advance(sign, bold) for sign in text)
    return sum(1 for _ in takewhile(lambda width: width <= room, widths))


def shortened(text: str, size: float, room: float, *, bold: bool = False) -> str:
    if width_of(text, size, bold=bold) <= room:
        return text
    kept = _signs_that_fit(text, size, room - width_of("…", size, bold=bold), bold=bold)
    return text[:kept].rstrip() + "…"


def wrapped(text: str, size: float, room: float) -> Iterator[str]:
    """Nothing is left out: a word that is longer than a line is broken."""
    rest = text.strip(" ")
    while rest:
        end = max(1, _signs_that_fit(rest, size, room))
        if end < len(rest) and (space := rest.rfind(" ", 0, end + 1)) > 0:
            next_word = rest[space + 1 :].split(" ", 1)[0]
            end = space if width_of(next_word, size) <= room else end
        yield rest[:end].rstrip(" ")
        rest = rest[end:].lstrip(" ")
