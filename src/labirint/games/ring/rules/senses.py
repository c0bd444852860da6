"""What can be seen and felt from a cell."""

from labirint.games.ring.rules.world import World


class Senses:
    """Made once a round, when everyone has landed, and asked for each player."""

    __slots__ = ("_beast_cells", "_board", "_crowded", "_visible")

    def __init__(self, world: World) -> None:
        self._board = world.board
        self._beast_cells = {beast.cell for beast in world.beasts}
        self._visible = visible = self._beast_cells.copy()
        self._crowded: set[int] = set()
        for player in world.players:
            if not player.ring:
                (self._crowded if player.cell in visible else visible).add(player.cell)

    def sees_someone(self, cell: int, *, is_visible: bool) -> bool:
        """`is_visible` says that the one who looks is among those who can be seen in the cell."""
        if cell in (self._crowded if is_visible else self._visible):
            return True
        return not self._visible.isdisjoint(self._board.sight(cell))

    def beast_near(self, cell: int) -> bool:
        beasts = self._beast_cells
        return cell in beasts or not beasts.isdisjoint(self._board.beyond[4 * cell : 4 * cell + 4])
