"""A named way to make a labyrinth."""

from dataclasses import dataclass, fields

from labirint.board import Surface
from labirint.games import Json
from labirint.maps import RingRecipe, TreasureRecipe
from labirint.text import say

# What a player can count in a labyrinth.
_COUNTS = {
    *("volcanoes", "false_rings", "axes", "arrows", "bears", "nazguls", "gollums", "cows"),
    *("rooms", "chests", "pits", "stakes", "river", "bonuses", "aids", "monsters", "depots"),
}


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

    def describe_changes(self, language: str) -> list[str]:
        """A phrase for each thing that differs from the game as it is written; options aside."""
        recipe, usual = self.recipe, type(self.recipe)()
        size = _describe_size(language, recipe)
        phrases = [] if size == _describe_size(language, usual) else [size]
        if isinstance(recipe, RingRecipe):
            phrases += [say(language, message) for message in _changes_of_layout(recipe)]
        for name in (part.name for part in fields(recipe) if part.name in _COUNTS):
            if (count := getattr(recipe, name)) != getattr(usual, name):
                thing = say(language, f"preset-count-{name.replace('_', '-')}")
                phrases.append(
                    say(language, "preset-count", thing=thing, count=count, usual=getattr(usual, name))
                )
        if self.par:
            phrases.append(say(language, "preset-par", least=self.par[0], most=self.par[-1]))
        return phrases

    def to_json(self) -> Json:
        return {"name": self.name, "turns": self.turns, "options": self.recipe.options.differences()}


def _describe_size(language: str, recipe: RingRecipe | TreasureRecipe) -> str:
    if isinstance(recipe, TreasureRecipe):
        return say(language, "preset-size", width=recipe.width, height=recipe.height)
    return say(language, "preset-cells", cells=(recipe.least_cells + recipe.most_cells) // 2)


def _changes_of_layout(recipe: RingRecipe) -> list[str]:
    usual = RingRecipe()
    changes = {
        "preset-never-glued": recipe.surfaces == (Surface.PLANE,),
        "preset-always-glued": Surface.PLANE not in recipe.surfaces,
        "preset-fewer-loops": recipe.openness < usual.openness,
        "preset-more-doors": recipe.least_doors > usual.least_doors,
    }
    return [message for message, is_changed in changes.items() if is_changed]
