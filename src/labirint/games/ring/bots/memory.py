"""The scraps of past lives, and the slow work of fitting them into one atlas.

All of it is guesswork on top of what the notebook proves, so every step can be taken back: a scrap that the
others stop supporting is lifted, and an atlas that long lives keep missing is begun again.
"""

from dataclasses import dataclass, field

from labirint.dice import Dice
from labirint.games.ring.bots.atlas import BIT, Atlas, compare
from labirint.games.ring.bots.bearings import USUAL_CELLS, compass_chances, guesses
from labirint.games.ring.bots.folding import Folding
from labirint.games.ring.bots.marks import NO, Marks, Point, carry, is_cell
from labirint.games.ring.options import RingOptions
from labirint.notebook import Place, Placement

MOST_PIECES = 64
_LEAST_MARKS, _LONG_LIFE, _MOST_MARKS = 14, 40, 500
_MOST_LANDMARKS = 3
_SURE_ENOUGH_TO_LAY = 0.7
_LEAST_SUPPORT = 5 * BIT
_HINT_OF_A_REPEAT, _PROOF_OF_A_REPEAT = 7 * BIT, 18 * BIT
_MOST_MISFITS = 6
# Where a placement takes these three points tells it from every other.
_CORNER = ((0, 0), (1, 0), (0, 1))


@dataclass(slots=True, eq=False)
class Piece:
    """A scrap, its `placement` if it is on the atlas, and the atlas's `edition` when it was last tried."""

    marks: Marks
    placement: Placement | None = None
    edition: int = -1
    size: int = field(init=False)
    has_volcano: bool = field(init=False)
    own_atlas: Atlas | None = None

    def __post_init__(self) -> None:
        self.size = len(self.marks.walkable)
        self.has_volcano = any(mark == NO and is_cell(point) for point, mark in self.marks.walkable.items())


class Memory:
    """`pieces` has the latest first. `edition` grows with every change to the atlas."""

    def __init__(self, options: RingOptions, dice: Dice) -> None:
        self._dice = dice
        self.compasses = compass_chances(options)
        self.atlas = Atlas(Folding())
        self.pieces: list[Piece] = []
        self.edition = 0
        self._misfits = 0

    def keep(self, marks: Marks, instead_of: Piece | None = None) -> Piece | None:
        """Remember a life, if it says enough. `instead_of` is an earlier part of the same life."""
        piece = Piece(marks.latest(_MOST_MARKS))
        if piece.size < _LEAST_MARKS and not piece.has_volcano:
            return None
        self.pieces.insert(0, piece)
        if instead_of and instead_of in self.pieces:
            if instead_of.placement:
                self._lay(piece, instead_of.placement)
            self._forget(instead_of)
        elif len(self.pieces) > MOST_PIECES:
            self._forget(min(self.pieces[1:], key=self._worth))
        return piece

    def landmarks(self) -> list[Atlas]:
        """A small atlas for each of the latest scraps that show a volcano and are not on the big one."""
        loose = [piece for piece in self.pieces if piece.has_volcano and not piece.placement]
        atlases = []
        for piece in loose[:_MOST_LANDMARKS]:
            piece.own_atlas = piece.own_atlas or Atlas.of(piece.marks)[0]
            atlases.append(piece.own_atlas)
        for piece in loose[_MOST_LANDMARKS:]:
            piece.own_atlas = None
        return atlases

    def think(self) -> None:
        """Look again at the one piece that has waited longest since the atlas changed."""
        piece = min(self.pieces, key=lambda piece: (piece.edition, -piece.size), default=None)
        if piece is None or piece.edition == self.edition:
            return
        if piece.placement:
            self._check(piece, piece.placement)
        else:
            self._fit(piece)
            if piece.edition < 0 and piece.size >= _LONG_LIFE:
                self._count_misfit(piece)
        piece.edition = self.edition

    def _fit(self, piece: Piece) -> None:
        found = guesses(self.atlas, piece.marks, self._some_place(piece), self.compasses)
        if found and found[0].chance >= _SURE_ENOUGH_TO_LAY:
            if self.atlas.evidence(piece.marks, found[0].placement) >= _LEAST_SUPPORT:
                self._lay(piece, found[0].placement)
        elif piece.size > len(self.atlas.walkable) and not self.atlas.folding.repeats:
            self._start_from(piece)

    def _count_misfit(self, piece: Piece) -> None:
        """A long life is all but sure to fit an atlas that is full and right."""
        if piece.placement:
            self._misfits = 0
        elif len(self.atlas.walkable) >= 2.4 * (self.atlas.folding.cells or USUAL_CELLS):
            self._misfits += 1
            if self._misfits >= _MOST_MISFITS:
                self._start_from(piece)

    def _check(self, piece: Piece, placement: Placement) -> None:
        """Lift a piece that has lost its support. One that fits in a second place hints at a repeat."""
        atlas = self.atlas
        is_alone = not any(other.placement for other in self.pieces if other is not piece)
        if not is_alone and atlas.evidence(piece.marks, placement, is_laid=True) < _LEAST_SUPPORT:
            self._lift(piece)
            return
        for _, other in guesses(atlas, piece.marks, self._some_place(piece), self.compasses)[:3]:
            is_elsewhere = self._corner(other) != self._corner(placement)
            if is_elsewhere and atlas.evidence(piece.marks, other) >= _HINT_OF_A_REPEAT:
                self._try_repeat(placement.inverse().then(other))
                return

    def _try_repeat(self, repeat: Placement) -> None:
        """Fold the whole atlas so, and keep the folding if the points that meet agree."""
        folding = Folding((*self.atlas.folding.repeats, repeat))
        folded: dict[Point, int] = {}
        evidence = 0
        for point, tally in self.atlas.walkable.items():
            home = folding.home(point)
            evidence += compare(home, tally, folded.get(home, 0))
            folded[home] = folded.get(home, 0) + tally
        if evidence >= _PROOF_OF_A_REPEAT:
            self.atlas = Atlas(folding)
            for piece in self.pieces:
                if piece.placement:
                    self._lay(piece, piece.placement)

    def _start_from(self, seed: Piece) -> None:
        for piece in self.pieces:
            piece.placement = None
        self.atlas, seed.placement = Atlas.of(seed.marks)
        self.edition += 1
        self._misfits = 0

    def _corner(self, placement: Placement) -> list[Point]:
        return [self.atlas.folding.home(point) for point in carry(placement, _CORNER)]

    def _some_place(self, piece: Piece) -> Place:
        """Only the marks around one place are searched for, so a long scrap tries a new part each time."""
        points = list(piece.marks.walkable)
        x, y = self._dice.choice(points) if piece.size > _LONG_LIFE else points[piece.size // 2]
        return x // 2, y // 2

    def _worth(self, piece: Piece) -> int:
        return piece.size + _LONG_LIFE * (piece.has_volcano + len(piece.marks.deadly))

    def _lay(self, piece: Piece, placement: Placement) -> None:
        piece.placement, piece.own_atlas = placement, None
        self.atlas.lay(piece.marks, placement)
        self.edition += 1

    def _lift(self, piece: Piece) -> None:
        if piece.placement:
            self.atlas.lift(piece.marks, piece.placement)
            piece.placement = None
            self.edition += 1

    def _forget(self, piece: Piece) -> None:
        self._lift(piece)
        self.pieces.remove(piece)
