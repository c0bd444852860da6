"""A named way to make a labyrinth."""

from dataclasses import dataclass, fields

from labirint.games import Json
from labirint.maps import RingRecipe, TreasureRecipe


@dataclass(frozen=True, slots=True)
class Preset:
    """`turns` is a typical game's length: rounds in Ring, moves in Treasure.

    With `par`, only a labyrinth whose par is in that range will do.
    """

    name: str
    game: str
    recipe: RingRecipe | TreasureRecipe
    turns: int
    par: range | None = None

    def changes(self) -> Json:
        """The sizes and counts that differ from the game as it is written, by their names in the recipe."""
        usual = type(self.recipe)()
        names = (part.name for part in fields(self.recipe) if part.name != "options")
        return {
            name: getattr(self.recipe, name)
            for name in names
            if getattr(self.recipe, name) != getattr(usual, name)
        }

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "turns": self.turns,
            "changes": self.changes(),
            "options": self.recipe.options.differences(),
        }
