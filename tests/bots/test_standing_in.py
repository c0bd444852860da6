"""A hosted bot that plays for a person starts from all that the seat has been told."""

import pytest

from labirint.hosting import seating
from labirint.hosting.game import Change
from labirint.maps import write_map
from labirint.table import Mode, Pace
from labirint.table.commands import HandOver
from tests.hosting.test_hosting import audit, make, order, serving, until
from tests.support.diagrams import ring

pytestmark = pytest.mark.anyio
# Ann ends on Orodruin with the ring, which only her earlier reports can tell a bot.
CORRIDOR = write_map(ring("| A  true  o | B |").game.world.map)


async def test_an_explorer_goes_on_from_where_its_person_stopped_before_a_restart(location):
    async with serving(location) as hosting:
        game = await make(hosting, "ring", map=CORRIDOR, name="Ann", mode=Mode.SOLO, autopilot=True)
        await order(hosting, game, "Ann", "2500 west, 2 east")
        await until(hosting, game, lambda view: view["round"] == 2502)
    async with serving(location) as hosting:
        await order(hosting, game, "Ann", "explore for 1 turn")
        await until(hosting, game, lambda view: view["round"] == 2503)
        assert (await hosting.game(game)).view["winner"] == "Ann"


async def test_an_explorer_stops_after_its_turns_and_reads_what_its_person_does_next(location):
    async with serving(location) as hosting:
        game = await make(hosting, "ring", map=CORRIDOR, name="Ann", mode=Mode.SOLO, autopilot=True)
        await order(hosting, game, "Ann", "explore for 1 turn")
        await until(hosting, game, lambda view: view["round"] == 1)
        await order(hosting, game, "Ann", "2 east")
        assert (await hosting.game(game)).view["round"] == 3
        await order(hosting, game, "Ann", "explore for 50 turns")
        await until(hosting, game, lambda view: view["winner"])
        assert audit(hosting, game).reports == 4


@pytest.mark.parametrize("strength", ["weak", "strong"])
async def test_a_bot_keeps_an_away_seat_moving_with_the_others(location, strength):
    async with serving(location) as hosting:
        pace = Pace(start_players=2)
        game = await make(hosting, "ring", map=CORRIDOR, name="Ann", pace=pace, autopilot=True)
        await seating.join(hosting, game, "Bob")
        await order(hosting, game, "Ann", "2 east")
        await order(hosting, game, "Bob", "3 times wait")
        await hosting.submit(game, Change([HandOver("Ann", strength)]))
        await until(hosting, game, lambda view: view["round"] == 3)
        assert (await hosting.game(game)).view["winner"] == "Ann"
