"""The bots that keep a map."""

from collections import defaultdict
from collections.abc import Sequence
from typing import ClassVar

from labirint.board import Sheet
from labirint.dice import Dice
from labirint.games.reports import Report
from labirint.games.steps import MOVES, Step
from labirint.games.terra.bots.guesses import Guess, Guesses
from labirint.games.terra.bots.routes import ONWARD_WAY, Wishes, line_of_fire, worth_of_ways
from labirint.games.terra.events import ARMORY, HOSPITAL, LAND
from labirint.games.terra.notebook import chart
from labirint.games.terra.notebook.chart import WAYS, Chart, cells_in, is_one
from labirint.games.terra.notebook.survey import Survey, Trail
from labirint.games.terra.options import TerraOptions
from labirint.games.terra.steps import GRENADES, ONWARD, SHOTS, Start

_MOVEMENTS = (*MOVES, ONWARD)
_LINKS_OF_A_RIVAL = 24
# A prize that may be in more cells than this is not worth a walk.
_VAGUEST = 12
_LAND_REMEMBERED = 40
_TURNS_OF_A_RUT, _TURNS_COMMITTED = 5, 6
_ROUNDS_A_FIND_IS_FRESH = 15


class MediumBot:
    """It follows one guess at its own trail, looks for a treasure and then for an exit, and fights nobody."""

    beam: ClassVar[int] = 1
    voters: ClassVar[int] = 1
    percent_of_slips: ClassVar[int] = 20

    def __init__(self, options: TerraOptions, dice: Dice) -> None:
        self._dice = dice
        self._survey = Survey()
        self._guesses = Guesses(self._survey, self.beam, dice)

    def observe(self, report: Report) -> None:
        self._survey.read(report)

    def order(self) -> Sequence[Step]:
        me = self._survey.me
        assert me, "a bot is asked only after its start"
        return self._turn(me, self._guesses.likeliest(me)[: self.voters])

    def _turn(self, me: Trail, guesses: list[Guess]) -> list[Step]:
        if me.outside is not None:
            return [MOVES[me.outside.opposite]]
        return [_MOVEMENTS[self._best_way(me, guesses)]]

    def _best_way(self, me: Trail, guesses: list[Guess]) -> int:
        if self._dice.chance(self.percent_of_slips):
            return self._dice.below(4)
        votes = [self._dice.below(100) / 100_000 * (way != ONWARD_WAY) for way in range(5)]
        for guess in guesses:
            for way, worth in enumerate(worth_of_ways(guess.chart, guess.place, self._wishes(me, guess))):
                votes[way] += guess.weight * worth
        return max(range(5), key=votes.__getitem__)

    def _wishes(self, me: Trail, guess: Guess) -> Wishes:
        cells: dict[int, float] = defaultdict(float)
        if me.kit.wounded:
            _spread(cells, guess.chart.grounds[HOSPITAL], 3 * guess.chart.grounds[HOSPITAL].bit_count())
        elif not me.kit.treasure:
            # A treasure may have been dropped on any land since it was last seen.
            for cell in {*cells_in(guess.chart.grounds[LAND])}.difference(guess.path[-_LAND_REMEMBERED:]):
                cells[cell] += 0.15
        unknown = 0.4 if me.kit.treasure else 1
        return Wishes(unknown, cells, {} if me.kit.treasure else None, self._survey.options.river_pull, False)


class StrongBot(MediumBot):
    """It weighs many guesses, places its rivals on each, shoots when a hit is likely, and hunts carriers."""

    beam = 40
    voters = 8
    percent_of_slips = 0

    def __init__(self, options: TerraOptions, dice: Dice) -> None:
        super().__init__(options, dice)
        self._ways: list[int] = []
        self._committed_for = 0

    def _best_way(self, me: Trail, guesses: list[Guess]) -> int:
        """Guesses that disagree can pull it to and fro. It then steps aside, guesses anew, and trusts one."""
        latest = self._ways[-_TURNS_OF_A_RUT:]
        if len(latest) == _TURNS_OF_A_RUT and latest[2:] == latest[:-2]:
            self._guesses.forget()
            self._committed_for = _TURNS_COMMITTED
            way = self._dice.choice([way for way in WAYS if way not in latest])
        else:
            way = super()._best_way(me, guesses[:1] if self._committed_for else guesses)
            self._committed_for = max(0, self._committed_for - 1)
        self._ways = [*latest, way]
        return way

    def _turn(self, me: Trail, guesses: list[Guess]) -> list[Step]:
        if new_cell := self._new_cell(me, guesses[0].chart):
            return [new_cell]
        if me.outside is not None:
            return super()._turn(me, guesses)
        way = self._best_way(me, guesses)
        turn: list[Step] = [*self._shots(me, guesses)]
        if (
            way != ONWARD_WAY
            and me.kit.grenades
            and _needs_grenade(guesses[0], way, is_leaving=me.kit.treasure)
        ):
            turn.append(GRENADES[way])
        return [*turn, _MOVEMENTS[way]]

    def _new_cell(self, me: Trail, known: Chart) -> Start | None:
        """A hospital if one is known, and else a look at an unknown cell."""
        survey = self._survey
        named = sum(link.heard is chart.START for link in me.links)
        cells = survey.chart.grounds[HOSPITAL] or known.grounds[HOSPITAL] or known.all & ~known.known
        if survey.just_wounded != me.name or named >= len(survey.trails) or not cells:
            return None
        return Start(
            Sheet(known.width, known.height).name_of(self._dice.choice([*cells_in(cells)]).bit_length() - 1)
        )

    def _shots(self, me: Trail, guesses: list[Guess]) -> list[Step]:
        chances, whole = [0.0] * 4, sum(guess.weight for guess in guesses)
        for guess in guesses if me.kit.bullets else ():
            shelters = guess.chart.grounds[HOSPITAL], guess.chart.grounds[ARMORY]
            if guess.place & (shelters[0] | shelters[1]):
                continue
            lines = [line_of_fire(guess.chart, guess.place, way, shelters) for way in WAYS]
            for rival in self._rivals(me):
                cells = _placed(rival, len(rival.links), guess.chart)
                stake = guess.weight / whole / cells.bit_count() * _worth_of_hitting(rival)
                for way, line in enumerate(lines):
                    chances[way] += stake * sum(chance for cell, chance in line if cell & cells)
        way = max(WAYS, key=chances.__getitem__)
        return [SHOTS[way]] if chances[way] >= 0.9 - 0.15 * min(me.kit.bullets, 3) else []

    def _rivals(self, me: Trail) -> list[Trail]:
        others = (trail for trail in self._survey.trails.values() if trail is not me)
        return [trail for trail in others if not trail.is_out and trail.outside is None]

    def _wishes(self, me: Trail, guess: Guess) -> Wishes:
        wishes, known = super()._wishes(me, guess), guess.chart
        cells = defaultdict(float, wishes.cells)
        if me.kit.treasure:
            return wishes._replace(exits=self._exits_heard_of(me, known), has_grenade=me.kit.grenades > 0)
        if not me.kit.wounded:
            self._wish_for_treasures_left(me, guess, cells)
            carriers = [rival for rival in self._rivals(me) if rival.kit.treasure]
            for rival in carriers if me.kit.bullets else ():
                _spread(cells, _placed(rival, len(rival.links), known), 2.5)
            if carriers and not me.kit.bullets:
                _spread(cells, known.grounds[ARMORY], 2)
        return wishes._replace(cells=cells, has_grenade=me.kit.grenades > 1)

    def _wish_for_treasures_left(self, me: Trail, guess: Guess, cells: dict[int, float]) -> None:
        """Those that were last heard of as lying somewhere, but not where the bot has been since."""
        finds = [
            (seq, trail, number, left)
            for trail in self._survey.trails.values()
            for number, left, seq in trail.finds[-2:]
        ]
        for seq, trail, number, left in sorted(finds, key=lambda find: -find[0]):
            if not left or self._survey.seq - seq > _ROUNDS_A_FIND_IS_FRESH * len(self._survey.trails):
                break
            links_since = min(len(guess.path), 2 * (self._survey.seq - seq) // len(self._survey.trails))
            back = len(me.links) - number
            is_on_path = trail is me and back < len(guess.path)
            where = guess.path[-1 - back] if is_on_path else _placed(trail, number, guess.chart)
            if not is_on_path:
                where &= ~sum({*guess.path[len(guess.path) - links_since :]})
            _spread(cells, where & ~guess.place, 4)

    def _exits_heard_of(self, me: Trail, known: Chart) -> dict[tuple[int, int], float]:
        exits: dict[tuple[int, int], float] = defaultdict(float)
        for trail in self._survey.trails.values():
            numbers = [number for number, link in enumerate(trail.links) if link.heard is chart.EXIT]
            for number in numbers[-2:]:
                cells = _placed(trail, number + 1, known)
                for cell in cells_in(cells):
                    exits[trail.links[number].value, cell] += 5 / cells.bit_count()
        return exits


def _placed(trail: Trail, number: int, known: Chart) -> int:
    """Where a player was before a link, if the guess is right; failing that, by what is proved."""
    first = max(0, number - _LINKS_OF_A_RIVAL)
    cells = trail.cells[number]
    if not is_one(cells):
        cells = trail.cells[first]
        for link, allowed in zip(trail.links[first:number], trail.cells[first + 1 :], strict=False):
            cells = known.after(link, cells) & allowed or allowed
    return cells


def _spread(prizes: dict[int, float], cells: int, worth: float) -> None:
    for cell in cells_in(cells) if cells.bit_count() <= _VAGUEST else ():
        prizes[cell] += worth / cells.bit_count()


def _worth_of_hitting(rival: Trail) -> float:
    return 3 if rival.kit.treasure else 2 if rival.kit.wounded else 1


def _needs_grenade(guess: Guess, way: int, *, is_leaving: bool) -> bool:
    known, cell = guess.chart, guess.place
    if cell & known.open[way]:
        return False
    return is_leaving if cell & known.edges[way] else bool(cell & known.walls[way])
