"""What Treasure's reports prove of one cell."""

from dataclasses import dataclass
from typing import Self

from labirint.games.treasure.objects import SPELLINGS, Object
from labirint.notebook.cell import EMPTY, Cell, Look

POSSIBLE, SURE = "possible", "sure"
_THREAT_ICONS = {POSSIBLE: "suspect", SURE: "hazard"}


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
    # The sign read here; and, until the cell's contents are known, what the signs round it say of a hazard.
    danger: int | None = None
    threat: str | None = None
    # A bomb thrown in hit nothing, so it holds no hazard.
    harmless: bool = False

    @property
    def first_on(self) -> str | None:
        return self.destroyed or self.on

    def contradicts(self, other: Self) -> bool:
        if self.exit is not None and other.exit is not None and self.exit != other.exit:
            return True
        if self.danger is not None and other.danger is not None and self.danger != other.danger:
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
        self.danger = self.danger if later.danger is None else later.danger
        self.harmless = self.harmless or later.harmless
        if self.on or later.on or self.harmless:
            self.threat = None
        elif self.threat != SURE:
            self.threat = later.threat or self.threat

    def look(self) -> Look:
        main = self.first_on or _THREAT_ICONS.get(self.threat or "")
        is_destroyed = self.destroyed is not None
        return Look(
            [icon for icon in (main, "grave" * bool(self.deaths)) if icon and icon != EMPTY],
            faint=self.spent or is_destroyed,
            crossed=is_destroyed,
            senses=(f"sign-{self.danger}" if self.danger else None, None),
            pointers=self.way or "",
        )

    def marks(self) -> list[tuple[str, str]]:
        # As in map files, but for the river, whose flow a walker never learns.
        sign = "≈" if self.on == Object.RIVER else SPELLINGS.get(self.on or "", ("",))[0]
        marks = (
            (sign, sign, f"name-{self.on}"),
            (self.danger, str(self.danger), "notebook-danger"),
            (self.threat == SURE, "!", "notebook-threat-sure"),
            (self.threat == POSSIBLE, "?", "notebook-threat-possible"),
            (self.spent, "✓", "notebook-spent"),
            (self.destroyed, "%", "notebook-destroyed"),
            (self.deaths, "†", "notebook-death"),
        )
        return [(mark, meaning) for is_there, mark, meaning in marks if is_there]
