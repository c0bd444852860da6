"""Ring's steps of the ladder. Neither a name nor a title gives a shape away.

On a glued sheet the ring is brought twice, so that the walker comes round often enough to tell the shape, and
gains by having told it. Three stars are for doing as well as the strong bot usually does.
"""

from labirint.levels import Level, Question

_SHAPES = {shape: f"level-shape-{shape}" for shape in ("plane", "cylinder", "moebius", "torus", "klein")}


def _shape(answer: str) -> Question:
    return Question("level-shape", _SHAPES, answer)


LEVELS = [
    Level("ring", "ring-volcano", 100, (120, 50, 30), _shape("plane")),
    Level("ring", "ring-guard", 110, (100, 35, 20)),
    Level("ring", "ring-round", 120, (180, 80, 55), _shape("cylinder")),
    Level("ring", "ring-mirror", 130, (200, 85, 55), _shape("moebius")),
    Level("ring", "ring-endless", 140, (250, 115, 80), _shape("torus")),
    Level("ring", "ring-twist", 150, (300, 140, 95), _shape("klein")),
]
