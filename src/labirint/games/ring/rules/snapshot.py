"""A game of Ring between rounds as JSON: the referee's view, and the same with what resuming needs."""

from collections.abc import Mapping, Sequence

from labirint.board import NOWHERE, Compass, Direction, Sheet
from labirint.dice import Dice
from labirint.games import Json
from labirint.games.ring.options import RingOptions
from labirint.games.ring.rules.game import DICE_PURPOSE, RingGame
from labirint.games.ring.rules.map import BeastKind, Ring, RingMap, Things
from labirint.games.ring.rules.world import Beast, Player, World
from labirint.games.ring.spec import STOPS
from labirint.games.steps import Step


def referee_view(game: RingGame) -> Json:
    world = game.world
    sheet = world.board.sheet
    return {
        "round": world.round,
        "over": world.over,
        "winner": world.winner,
        "players": {name: _player_view(world, player) for name, player in game.players.items()},
        "beasts": [_beast_view(sheet, beast) for beast in world.beasts],
        "floor": {
            sheet.name_of(cell): {
                "arrows": things.arrows,
                "axes": things.axes,
                "rings": [*map(str, things.rings)],
            }
            for cell, things in sorted(world.floor.items())
        },
    }


def snapshot(game: RingGame) -> Json:
    """Programs and the cow's route can be long, so only their cursors are here."""
    world = game.world
    return referee_view(game) | {
        "options": world.options.to_json(),
        "draws": world.dice.draws,
        "cow_cursor": world.cow_route.cursor,
        "scorers": [*world.points],
        "seats": [
            {
                "name": name,
                "cursor": player.program.cursor,
                "stops": [s for s, on in player.stops.items() if on],
                **player.program.progress(),
            }
            for name, player in game.players.items()
        ],
    }


def resume(
    labyrinth: RingMap,
    seed: bytes,
    saved: Json,
    programs: Mapping[str, Sequence[Step]],
    cow_route: Sequence[Step],
) -> RingGame:
    sheet = labyrinth.board.sheet
    world = World(labyrinth, Dice(seed, DICE_PURPOSE, saved["draws"]))
    world.round, world.over, world.winner = saved["round"], saved["over"], saved["winner"]
    world.options = RingOptions(**saved["options"])
    world.points = {name: saved["players"][name]["points"] for name in saved.get("scorers", ())}
    world.cow_route.resume(cow_route, saved["cow_cursor"], {})
    world.floor = {
        _cell(sheet, name): Things(things["arrows"], things["axes"], tuple(map(Ring, things["rings"])))
        for name, things in saved["floor"].items()
    }
    for rank, view in enumerate(saved["beasts"]):
        beast = Beast(
            rank=rank,
            kind=BeastKind(view["kind"]),
            compass=Compass.named(view.get("compass", "NE")),
            heading=Direction[view.get("heading", "N")],
            ring=view.get("ring") and Ring(view["ring"]),
        )
        world.add_beast(beast, _cell(sheet, view["at"]))
    players = []
    for rank, seat in enumerate(saved["seats"], start=len(world.beasts)):
        view = saved["players"][seat["name"]]
        player = Player(
            rank=rank,
            name=seat["name"],
            compass=Compass.named(view["compass"]),
            arrows=view["arrows"],
            axe=view["axe"],
            ring=view["ring"] and Ring(view["ring"]),
            has_left=view.get("left", False),
            stops={stop: stop in seat["stops"] for stop in STOPS.defaults},
        )
        if home := view.get("home"):
            player.home = (_cell(sheet, home["at"]), Compass.named(home["compass"]))
        player.program.resume(programs.get(seat["name"], ()), seat["cursor"], seat)
        world.put(player, _cell(sheet, view["at"]))
        players.append(player)
    world.players = [player for player in players if not player.has_left]
    return RingGame(world, players)


def _name(sheet: Sheet, cell: int) -> str | None:
    return None if cell == NOWHERE else sheet.name_of(cell)


def _cell(sheet: Sheet, name: str | None) -> int:
    cell = sheet.cell_named(name or "")
    return NOWHERE if cell is None else cell


def _player_view(world: World, player: Player) -> Json:
    sheet = world.board.sheet
    view: Json = {
        "at": _name(sheet, player.cell),
        "compass": player.compass.name,
        "arrows": player.arrows,
        "axe": player.axe,
        "ring": player.ring and player.ring.value,
    }
    if world.options.points_to_win or player.name in world.points:
        view["points"] = world.points.get(player.name, 0)
    if player.home:
        view["home"] = {"at": _name(sheet, player.home[0]), "compass": player.home[1].name}
    return view | {"left": True} if player.has_left else view


def _beast_view(sheet: Sheet, beast: Beast) -> Json:
    view = {"kind": beast.kind.value, "at": _name(sheet, beast.cell)}
    if beast.kind is BeastKind.BEAR:
        view |= {"compass": beast.compass.name, "ring": beast.ring and beast.ring.value}
    elif beast.kind is BeastKind.NAZGUL:
        view["heading"] = beast.heading.name
    return view
