"""What Terra's reports prove of one cell."""

from dataclasses import dataclass
from typing import Self

from labirint.games.terra.events import ARMORY, DELTA, HOSPITAL, PIT, RIVER
from labirint.notebook.cell import EMPTY, Cell, Look

_SIGNS = {HOSPITAL: "h", ARMORY: "a", PIT: "p", RIVER: "≈", DELTA: "~"}
_PLAYERS = {"@": "notebook-you", "?": "notebook-terra-maybe-you"}


@dataclass(slots=True)
class TerraCell(Cell):
    """`exits` and `flow` are letters of sides. `leads_to` is the name of the cell that a pit leads to."""

    exits: str = ""
    flow: str = ""
    leads_to: str = ""
    had_treasure: bool = False
    # Only in a drawing in characters: the signs of the players.
    standing: str = ""

    def add_history(self, later: Self) -> None:
        self.exits = "".join(dict.fromkeys(self.exits + later.exits))
        self.flow, self.leads_to = later.flow or self.flow, later.leads_to or self.leads_to
        self.had_treasure |= later.had_treasure

    def look(self) -> Look:
        icons = [self.on] if self.on and self.on != EMPTY else []
        is_faint = self.had_treasure and not icons
        return Look(icons + ["gem"] * self.had_treasure, faint=is_faint, pointers=self.exits + self.flow)

    def marks(self) -> list[tuple[str, str]]:
        marks = (
            *((True, sign, _PLAYERS.get(sign, "notebook-terra-rival")) for sign in self.standing),
            (self.on in _SIGNS, _SIGNS.get(self.on or "", ""), f"name-{self.on}"),
            (self.exits, "o", "name-exit"),
            (self.had_treasure, "$", "notebook-terra-found"),
        )
        return [(mark, meaning) for is_there, mark, meaning in marks if is_there]
