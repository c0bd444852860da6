"""What can be seen and felt from a cell."""

from collections.abc import Set

from labirint.board import DIRECTIONS
from labirint.games.reports import Event
from labirint.games.ring.events import BEAST_NEAR, SEES_SOMEONE, SeesRing, SeesSomeone
from labirint.games.ring.rules.world import Player, World


class Senses:
    """Made once a round, when everyone has landed, and asked for each player."""

    __slots__ = ("_beast_cells", "_board", "_crowded", "_is_keen", "_ring_cells", "_visible")

    def __init__(self, world: World) -> None:
        self._board = world.board
        self._beast_cells = {beast.cell for beast in world.beasts}
        self._visible = visible = self._beast_cells.copy()
        self._crowded: set[int] = set()
        for player in world.players:
            if not player.ring:
                (self._crowded if player.cell in visible else visible).add(player.cell)
        self._is_keen = world.options.keen_sight
        self._ring_cells = {c for c, things in world.floor.items() if things.rings} if self._is_keen else None

    def of(self, player: Player) -> tuple[Event, ...]:
        """What the player is told at the end of a round."""
        told: tuple[Event, ...] = ()
        if self._ring_cells and (ways := self._ways_to(self._ring_cells, player)):
            told = (SeesRing(ways),)
        if self.sees_someone(player.cell, is_visible=not player.ring):
            told += (SeesSomeone(self._ways_to(self._visible, player)) if self._is_keen else SEES_SOMEONE,)
        return (*told, BEAST_NEAR) if self.beast_near(player.cell) else told

    def sees_someone(self, cell: int, *, is_visible: bool) -> bool:
        """`is_visible` says that the one who looks is among those who can be seen in the cell."""
        if cell in (self._crowded if is_visible else self._visible):
            return True
        return not self._visible.isdisjoint(self._board.sight(cell))

    def beast_near(self, cell: int) -> bool:
        beasts = self._beast_cells
        return cell in beasts or not beasts.isdisjoint(self._board.beyond[4 * cell : 4 * cell + 4])

    def _ways_to(self, cells: Set[int], player: Player) -> str:
        """By the player's compass. A line may come round to their own cell, which does not count."""
        if not (seen := self._board.sight(player.cell).intersection(cells)):
            return ""
        lines = ((way, self._board.line(player.cell, player.compass[way])) for way in DIRECTIONS)
        return "".join([way.name for way, line in lines if not seen.isdisjoint(line)])
