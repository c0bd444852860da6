"""What a game draws of its own."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from labirint.games.registry import game_named
from labirint.maps import Map
from labirint.render.page import INK
from labirint.text import say

if TYPE_CHECKING:
    from labirint.render.plan import Plan

M = TypeVar("M", bound=Map)


class Entry(NamedTuple):
    """`icon` is an icon's name, a seam's number, or empty for dots. `places` are notes on cells."""

    icon: str
    colour: str
    title: str
    about: str = ""
    places: Sequence[str] = ()


class Tallies(NamedTuple):
    """What a sheet has boxes for: `stocks` with their icons, names and first counts, and things to tick."""

    counted: str = "moves"
    stocks: Sequence[tuple[str, str, int]] = ()
    ticks: Sequence[str] = ()


class Pictures(Generic[M]):
    """A game's `pictures.PICTURES`. By default a map is only its walls."""

    # By colour, the icons that are not drawn in ink.
    colours: Mapping[str, Sequence[str]] = {}
    # The icons that are red in a notebook.
    warnings: Sequence[str] = ()
    # The columns, with their widths, of a line for each player on the host's sheet, in place of the tallies.
    roster: Mapping[str, int] = {}
    # The icon in the middle of the player's sheet.
    first_icon = ""

    def draw(self, plan: "Plan", labyrinth: M) -> None:
        """The squares, and all that is in them."""
        plan.rule()

    def legend(self, language: str, labyrinth: M) -> Iterable[Entry]:
        """What a host has to know of each thing on the map."""
        return ()

    def tallies(self, labyrinth: M) -> Tallies:
        return Tallies()

    def squares_across(self, labyrinth: M) -> int:
        """On the player's sheet, which must not tell a size that is secret."""
        return 31

    def colour_of(self, icon: str) -> str:
        return next((colour for colour, icons in self.colours.items() if icon in icons), INK)


def pictures_of(game: str) -> Pictures[Any]:
    return game_named(game).part("pictures.PICTURES", Pictures[Any]())


def title_of(language: str, name: str) -> str:
    title = say(language, f"name-{name}")
    return title[:1].upper() + title[1:]
