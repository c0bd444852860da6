"""The fonts that pictures are set in, and how much room a text takes in them."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from PIL import ImageFont

FONT_FAMILY = "DejaVu Sans"
# By whether it is bold.
FONT_FILES = {
    False: Path(__file__).parent / "fonts" / "DejaVuSans.ttf",
    True: Path(__file__).parent / "fonts" / "DejaVuSans-Bold.ttf",
}
_MEASURED_AT = 1000


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT_FILES[bold], _MEASURED_AT, layout_engine=ImageFont.Layout.BASIC)


def width_of(text: str, size: float, *, bold: bool = False) -> float:
    return _font(bold).getlength(text) * size / _MEASURED_AT


def shortened(text: str, size: float, room: float, *, bold: bool = False) -> str:
    if width_of(text, size, bold=bold) <= room:
        return text
    kept = 0
    while width_of(text[: kept + 1] + "…", size, bold=bold) <= room:
        kept += 1
    return text[:kept].rstrip() + "…"


def wrapped(text: str, size: float, room: float) -> Iterator[str]:
    line = ""
    for word in text.split(" "):
        longer = f"{line} {word}".strip()
        if line and width_of(longer, size) > room:
            yield line
            longer = word
        line = shortened(longer, size, room)
    if line:
        yield line
