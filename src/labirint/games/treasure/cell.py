"""What Treasure's reports prove of one cell."""

from dataclasses import dataclass
from typing import Self

from labirint.games.treasure.objects import SPELLINGS, Object
from labirint.notebook.cell import EMPTY, Cell, Look


@dataclass(slots=True)
class TreasureCell(Cell):
    """`destroyed` is the object that a bomb took from this cell, which is empty since."""

    landmarks = (Object.ENTRANCE,)

    spent: bool = False
    destroyed: str | None = None
    item: str | None = None
    name: str | None = None
    # The most lives that an entry was seen to cost.
    hurt: int = 0
    # What the compass and the thread said here, as in the `here` event.
    exit: str | None = None
    way: str | None = None

    @property
    def first_on(self) -> str | None:
        return self.destroyed or self.on

    def contradicts(self, other: Self) -> bool:
        if self.exit is not None and other.exit is not None and self.exit != other.exit:
            return True
        return self.on == other.on == Object.MONSTER and self.name != other.name

    def add_history(self, later: Self) -> None:
        if later.on is not None:
            self.spent, self.name = later.spent, later.name
        self.destroyed = later.destroyed or self.destroyed
        self.item = later.item or self.item
        self.hurt = max(self.hurt, later.hurt)
        self.exit = self.exit if later.exit is None else later.exit
        self.way = self.way if later.way is None else later.way

    def look(self) -> Look:
        icons = [icon for icon in (self.first_on, "grave" * bool(self.deaths)) if icon and icon != EMPTY]
        is_destroyed = self.destroyed is not None
        return Look(icons, faint=self.spent or is_destroyed, crossed=is_destroyed, pointers=self.way or "")

    def marks(self) -> list[tuple[str, str]]:
        # As in map files, but for the river, whose flow a walker never learns.
        sign = "≈" if self.on == Object.RIVER else SPELLINGS.get(self.on or "", ("",))[0]
        marks = (
            (sign, sign, f"name-{self.on}"),
            (self.spent, "✓", "notebook-spent"),
            (self.destroyed, "%", "notebook-destroyed"),
            (self.deaths, "†", "notebook-death"),
        )
        return [(mark, meaning) for is_there, mark, meaning in marks if is_there]
