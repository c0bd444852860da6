"""Draws the home-screen icons and the picture of a link's preview: `python -m scripts.page_pictures`."""

from pathlib import Path

from PIL import Image, ImageDraw

FOLDER = Path(__file__).parents[1] / "src" / "labirint" / "web" / "static" / "pictures"
PAPER, RULING, INK, RED = "#faf6ec", "#dfe3ea", "#1c2b52", "#b3302a"
# The line of favicon.svg, in its 32 by 32 square.
WALLS = [[(20, 27), (5, 27), (5, 5), (27, 5), (27, 27)], [(12, 27), (12, 12), (20, 12), (20, 20)]]
WALKER = (23.5, 27)
# Pillow draws no smooth edges, so a picture is drawn larger and then shrunk.
FINER = 3


def picture(width: int, height: int, *, ruled: bool = False) -> Image.Image:
    """The sign keeps to the middle, which is all that a round icon or a square preview shows."""
    image = Image.new("RGB", (width * FINER, height * FINER), PAPER)
    pen, unit = ImageDraw.Draw(image), image.height / 46

    def place(x: float, y: float) -> tuple[float, float]:
        return image.width / 2 + (x - 16) * unit, image.height / 2 + (y - 16) * unit

    def dot(x: float, y: float, colour: str) -> None:
        pen.ellipse([place(x - 1.5, y - 1.5), place(x + 1.5, y + 1.5)], colour)

    for line in range(-20, 20) if ruled else ():
        at = 5 + line * 22 / 6
        pen.line([place(at, -99), place(at, 99)], RULING, 2 * FINER)
        pen.line([place(-99, at), place(99, at)], RULING, 2 * FINER)
    for wall in WALLS:
        pen.line([place(*corner) for corner in wall], INK, round(3 * unit))
        for corner in wall:
            dot(*corner, INK)
    dot(*WALKER, RED)
    return image.reduce(FINER).quantize(32)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for side in (180, 192, 512):
        picture(side, side).save(FOLDER / f"icon-{side}.png", optimize=True)
    picture(1200, 630, ruled=True).save(FOLDER / "preview.png", optimize=True)
