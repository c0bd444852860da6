"""Scraps as the player has merged them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from labirint.board import DIRECTIONS
from labirint.notebook.book import Notebook
from labirint.notebook.fit import Fit, fit
from labirint.notebook.join import lay
from labirint.notebook.placement import UNMOVED, Place, Placement, beyond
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


class _Stack:
    """Scraps that are merged. Mostly the latest grows, so the others are laid again only if they have."""

    def __init__(self, notebook: Notebook, members: _Members) -> None:
        self.members = dict(members)
        *self._earlier, self._latest = (notebook.scraps[number] for number in self.members)
        self._blasts = notebook.blasts_between(self.members)
        self.collage: Collage
        self._lay_earlier()

    def refresh(self) -> None:
        if self._earlier_seqs != [scrap.seq for scrap in self._earlier]:
            self._lay_earlier()
        elif self._latest_seq != self._latest.seq:
            self.collage = self._glue()

    def _lay_earlier(self) -> None:
        first = self._earlier[0]
        self._earlier_seqs = [scrap.seq for scrap in self._earlier]
        self._older = Scrap(self._latest.number, first.began, first.first_round)
        self._clash: set[Place] = set()
        for scrap in self._earlier:
            self._clash.update(fit(self._older, scrap, self.members[scrap.number], self._blasts).clash)
            lay(self._older, scrap, self.members[scrap.number])
        self.collage = self._glue()

    def _glue(self) -> Collage:
        self._latest_seq = self._latest.seq
        older, latest = self._older, self._latest
        sheet = replace(older, last_round=latest.last_round, trail=latest.trail, edges=older.edges.copy())
        sheet.cells, sheet.landmarks = older.cells.copy(), older.landmarks.copy()
        # Laying a cell may change its neighbours too. The rest are shared with the older scraps' sheet.
        around = {beyond(place, direction) for place in latest.cells for direction in DIRECTIONS}
        for place in around.union(latest.cells) & sheet.cells.keys():
            sheet.cells[place] = replace(sheet.cells[place], sides=sheet.cells[place].sides.copy())
        clash = self._clash.union(fit(sheet, latest, UNMOVED, self._blasts).clash)
        lay(sheet, latest, UNMOVED)
        return Collage(sheet, self.members, frozenset(clash))


class Binder:
    """A notebook under a player's layer."""

    def __init__(self, notebook: Notebook) -> None:
        self.notebook = notebook
        self._stacked_by: object = None
        self._stacks: dict[_Members, _Stack] = {}
        self._homes: dict[int, _Stack] = {}

    def collages(self, layer: "Layer") -> dict[int, Collage]:
        """Every scrap is in one of them. They are by number, oldest first."""
        self._stack_up(layer.merges)
        for stack in self._stacks.values():
            stack.refresh()
        homes = self._homes
        collages = {
            scrap.number: homes[scrap.number].collage if scrap.number in homes else Collage.of(scrap)
            for scrap in self.notebook.scraps
            if scrap.number not in homes or homes[scrap.number].collage.scrap.number == scrap.number
        }
        repeats = defaultdict(list)
        for same in layer.same if self.notebook.repeats else ():
            if collage := homes[same.scrap].collage if same.scrap in homes else collages.get(same.scrap):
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

    def _stack_up(self, merges: tuple["Merge", ...]) -> None:
        scraps = len(self.notebook.scraps)
        if self._stacked_by != (merges, scraps):
            self._stacked_by = merges, scraps
            groups = merged_groups(merges, scraps)
            self._stacks = {
                group: self._stacks.get(group) or _Stack(self.notebook, group) for group in groups
            }
            self._homes = {number: stack for stack in self._stacks.values() for number in stack.members}
