"""Whatever is done in whatever order, a round leaves out only those who have had their whole deadline.

The witness keeps its own account of how long each player has been waited for, and reads no deadline.
"""

from collections import Counter
from random import Random

import pytest

from labirint.errors import GameError
from labirint.games.program import Order
from labirint.games.steps import WAIT
from labirint.table import Pace, open_table
from labirint.table.commands import (
    AddTime,
    GiveOrder,
    Join,
    Pause,
    PlayRounds,
    Remove,
    SetPace,
    Sleep,
    Start,
    Tick,
)
from tests.support.tables import CELLS, Seated

DEADLINE = 100


class Witness:
    def __init__(self, seed):
        self.dice = Random(seed)
        self.pace = Pace(1, round_deadline_s=DEADLINE, burst_rounds=self.dice.choice([1, 4]), sleep_after=3)
        self.game = Seated(CELLS, "group", "A", "B", pace=self.pace)
        self.log = [(Join("A"), 0), (Join("B"), 0)]
        self.waited = Counter()
        self.rounds_to_miss = Counter()
        self.forced = 0
        self.seen = Counter()
        self.do(Start())

    def do(self, command):
        table, told = self.game.table, []
        table.watcher = lambda report: told.append((report, table.seats[report.seat].asleep))
        try:
            outcome = self.game.do(command)
        except GameError:
            return
        self.log.append((command, self.game.now))
        self.forced += command.count if isinstance(command, PlayRounds) else 0
        if isinstance(command, GiveOrder) and command.order.steps:
            self.rounds_to_miss[command.name] = 0
        for name in (name for notice in outcome.notices for name in notice.get("late", ())):
            assert self.waited[name] >= DEADLINE
            self.rounds_to_miss[name] = self.pace.burst_rounds
        for number in sorted({report.report.round for report, _ in told}):
            self.check_round([one for one in told if one[0].report.round == number])

    def check_round(self, told):
        for report, is_asleep in told:
            if report.report.step is None and not is_asleep and not self.forced:
                assert self.rounds_to_miss[report.name] > 0
                self.seen["left out"] += 1
            self.rounds_to_miss[report.name] -= 1
            self.waited[report.name] = 0
        self.forced = max(self.forced - 1, 0)

    def let_pass(self, seconds):
        until = self.game.now + seconds
        while self.game.now < until:
            table = self.game.table
            due_at = table.due_at()
            then = until if due_at is None else max(min(due_at, until), self.game.now)
            if not table.paused and any(table.has_turn_waiting(seat) for seat in table.seats if not seat.bot):
                # Nobody is kept waiting with no end in sight.
                assert due_at is not None or table.bots_to_move()
                self.waited.update({seat.name: then - self.game.now for seat in table.seats})
            self.game.now = then
            self.do(Tick())

    def switch_off(self, seconds):
        self.game.now += seconds
        self.do(AddTime(seconds))

    def act(self):
        dice, table = self.dice, self.game.table
        name = dice.choice([seat.name for seat in table.seats if not seat.bot])
        commands, weights = zip(
            (GiveOrder(name, Order((WAIT,) * dice.choice([1, 2, 9]))), 8),
            (GiveOrder(name, Order(cancel=True)), 2),
            (GiveOrder(name, Order(stops={"wall": True})), 1),
            (Join(f"P{len(table.seats)}", dice.choice([None, None, "weak"])), 2 * (len(table.seats) < 6)),
            (Pause(not table.paused), 6 if table.paused else 0.5),
            (PlayRounds(2), 0.3),
            (Sleep(name), 0.3),
            (Remove(name), 0.1),
            strict=True,
        )
        self.do(dice.choices(commands, weights)[0])
        if dice.random() < 0.1:
            self.do(SetPace({"round_deadline_s": DEADLINE}))
        while bots := self.game.table.bots_to_move():
            self.do(GiveOrder(bots[0].name, Order((WAIT,)), after_seq=bots[0].seq, by="bot"))
        passing = self.switch_off if dice.random() < 0.15 else self.let_pass
        passing(dice.choice([1, 30, DEADLINE - 1, 2 * DEADLINE]))
        self.seen["off the board"] += any(not seat.on_board for seat in table.seats)


@pytest.mark.parametrize("seeds", [range(first, first + 10) for first in (0, 10, 20)], ids=str)
def test_no_round_is_played_without_somebody_who_has_not_had_their_whole_deadline(seeds):
    seen = Counter()
    for seed in seeds:
        witness = Witness(seed)
        for _ in range(50):
            witness.act()
        seen += witness.seen
        never_restarted = open_table(witness.game.table.setup)
        for command, at in witness.log:
            never_restarted.apply(command, at)
        assert never_restarted.parts() == witness.game.table.parts()
    assert min(seen["left out"], seen["off the board"]) > 10
