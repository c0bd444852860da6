"""SVG to PNG, in our own fonts so that it looks the same on every machine."""

from resvg_py import svg_to_bytes

from labirint.render.lettering import EMOJI_FILE, FONT_FAMILY, FONT_FILES


def svg_to_png(svg: str, dots_per_inch: int = 200) -> bytes:
    """`dots_per_inch` matters only to a picture that is sized in millimetres."""
    return bytes(
        svg_to_bytes(
            svg_string=svg,
            dpi=dots_per_inch,
            skip_system_fonts=True,
            font_files=[str(file) for file in (*FONT_FILES.values(), EMOJI_FILE)],
            font_family=FONT_FAMILY,
            sans_serif_family=FONT_FAMILY,
        )
    )
