"""Scraps as the player has merged them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from labirint.notebook.book import Notebook
from labirint.notebook.fit import Fit, fit
from labirint.notebook.join import lay
from labirint.notebook.placement import UNMOVED, Place, Placement
from labirint.notebook.scrap import Scrap

if TYPE_CHECKING:
    from labirint.notebook.layer import Layer, Merge

_Members: TypeAlias = tuple[tuple[int, Placement], ...]


class Repeat(NamedTuple):
    """A mark that two of a collage's cells are one, and how the collage fits itself if they are."""

    cell: Place
    fit: Fit


@dataclass(frozen=True, slots=True)
class Collage:
    """One scrap or several. It has the number and the coordinates of the latest, so north is the player's.

    `members` says how each scrap lies on it, oldest first.
    """

    scrap: Scrap
    members: Mapping[int, Placement]
    clash: frozenset[Place] = frozenset()
    repeats: tuple[Repeat, ...] = ()

    @staticmethod
    def of(scrap: Scrap) -> "Collage":
        return Collage(scrap, {scrap.number: UNMOVED})


def merged_groups(merges: Iterable["Merge"], scraps: int) -> list[_Members]:
    """A merge that names no scrap, or two that are merged already, is passed over."""
    groups: dict[int, dict[int, Placement]] = {}
    for merge in merges:
        if max(merge.scrap, merge.onto) >= scraps:
            continue
        laid = groups.setdefault(merge.scrap, {merge.scrap: UNMOVED})
        base = groups.setdefault(merge.onto, {merge.onto: UNMOVED})
        if laid is base:
            continue
        move = laid[merge.scrap].inverse().then(merge.placement).then(base[merge.onto])
        if len(laid) > len(base):
            laid, base, move = base, laid, move.inverse()
        for number, placement in laid.items():
            base[number] = placement.then(move)
            groups[number] = base
    distinct = {id(group): group for group in groups.values() if len(group) > 1}
    return [_seen_from_latest(group) for group in distinct.values()]


def _seen_from_latest(group: Mapping[int, Placement]) -> _Members:
    back = group[max(group)].inverse()
    return tuple((number, group[number].then(back)) for number in sorted(group))


class Binder:
    """A notebook under a player's layer. Only the scrap that is still being drawn is ever laid twice."""

    def __init__(self, notebook: Notebook) -> None:
        self.notebook = notebook
        self._glued: dict[_Members, Collage] = {}
        # By a group's members: all of them but the latest.
        self._older: dict[_Members, Collage] = {}

    def collages(self, layer: "Layer") -> dict[int, Collage]:
        """Every scrap is in one of them. They are by number, oldest first."""
        scraps = self.notebook.scraps
        groups = merged_groups(layer.merges, len(scraps))
        self._glued = {group: self._glued[group] for group in groups if group in self._glued}
        self._older = {group: self._older[group] for group in self._glued}
        homes = {number: group[-1][0] for group in groups for number, _ in group}
        merged = {group[-1][0]: self._glue(group) for group in groups}
        collages = {
            scrap.number: merged.get(scrap.number) or Collage.of(scrap)
            for scrap in scraps
            if homes.get(scrap.number, scrap.number) == scrap.number
        }
        repeats = defaultdict(list)
        for same in layer.same if self.notebook.repeats else ():
            if collage := collages.get(homes.get(same.scrap, same.scrap)):
                member = collage.members[same.scrap]
                placement = member.inverse().then(same.placement).then(member)
                repeat = Repeat(member.carry((same.x, same.y)), self.fit(collage, collage, placement))
                repeats[collage.scrap.number].append(repeat)
        return collages | {
            number: replace(collages[number], repeats=tuple(marks)) for number, marks in repeats.items()
        }

    def blasts_between(self, base: Collage, laid: Collage) -> Mapping[str, int]:
        return self.notebook.blasts_between({*base.members, *laid.members})

    def fit(self, base: Collage, laid: Collage, placement: Placement) -> Fit:
        return fit(base.scrap, laid.scrap, placement, self.blasts_between(base, laid))

    def _glue(self, members: _Members) -> Collage:
        number, placement = members[-1]
        latest = self.notebook.scraps[number]
        collage = self._glued.get(members)
        if collage and collage.scrap.seq == latest.seq:
            return collage
        blasts = self.notebook.blasts_between({number for number, _ in members})
        older = self._older.get(members) or self._glue_in_turn(members[:-1], blasts)
        sheet = Scrap(
            number, older.scrap.began, older.scrap.first_round, latest.last_round, trail=latest.trail
        )
        lay(sheet, older.scrap, UNMOVED)
        clash = older.clash.union(fit(sheet, latest, placement, blasts).clash)
        lay(sheet, latest, placement)
        self._older[members] = older
        collage = self._glued[members] = Collage(sheet, dict(members), clash)
        return collage

    def _glue_in_turn(self, members: _Members, blasts: Mapping[str, int]) -> Collage:
        scraps = self.notebook.scraps
        first = scraps[members[0][0]]
        sheet = Scrap(began=first.began, first_round=first.first_round)
        clash: set[Place] = set()
        for number, placement in members:
            clash.update(fit(sheet, scraps[number], placement, blasts).clash)
            lay(sheet, scraps[number], placement)
        return Collage(sheet, dict(members), frozenset(clash))
