"""Games set up from small diagrams, so that a test reads like a figure in the rule book.

A row of cells runs between two bars, with blanks between the cells, and `|` is a wall. `.` is a plain cell,
and `+` puts several things in one. A line of `-` and `.` between rows has a `-` for each wall below a cell.

Ring has `v`, `o`, `#`; players `A` to `D`; `bear`, `nazgul`, `gollum`, `cow`; `arrow`, `axe`, and the rings
`true` and `false`. A colon adds a compass or a heading: `A:ES`, `nazgul:W`. Without one they lie plainly,
and a nazgul heads east. Treasure has the marks of its map files.
"""

import json
import re

from labirint.board import cell_name
from labirint.dice import seed_from
from labirint.games.catalogue import RING, TREASURE
from labirint.games.ring.events import BeastNear, SeesSomeone
from labirint.games.ring.rules.game import RingGame
from labirint.games.ring.rules.map import Ring
from labirint.games.ring.rules.snapshot import referee_view
from labirint.games.treasure.events import Here
from labirint.games.treasure.rules.run import Run
from labirint.maps import read_map
from labirint.orders import read_order

_WAYS_OF_BEASTS = {"bear": {"compass": "NE"}, "nazgul": {"heading": "E"}, "gollum": {}, "cow": {}}
_SENSES = (SeesSomeone, BeastNear)


def ring(diagram, *, seed=0, surface="plane", **rules):
    return RingDiagram(diagram, seed, surface, rules)


def treasure(diagram, *, cells=(), **rules):
    grid, _ = _draw(diagram, lambda words: words[0].strip("."))
    return TreasureDiagram(Run(_read(game="treasure", grid=grid, cells=list(cells), rules=rules)))


def outcomes(experiment):
    """Everything that the experiment gives, over enough seeds to show each of a few likely results."""
    return {experiment(seed) for seed in range(64)}


class RingDiagram:
    def __init__(self, diagram, seed, surface, rules):
        grid, contents = _draw(diagram, lambda words: "".join(w for w in words if w in ("v", "o", "#")))
        placed = [(*word.partition(":")[::2], at) for at, words in contents.items() for word in words]
        players = sorted(entry for entry in placed if entry[0] in ("A", "B", "C", "D"))
        labyrinth = _read(
            game="ring",
            surface=surface,
            grid=grid,
            rules=rules,
            things=[{"at": at, **things} for at, words in contents.items() if (things := _things(words))],
            beasts=[_beast(*entry) for entry in placed if entry[0] in _WAYS_OF_BEASTS],
            starts=[{"at": at, "compass": compass or "NE"} for _, compass, at in players],
        )
        self.game = RingGame.begin(labyrinth, seed_from(seed))
        self.reports = {}
        for name, _, _ in players:
            self.game.join(name)

    def give(self, name, *, axe=False, ring=None):
        """Hand things to a player, who would otherwise have to walk and fetch them."""
        player = self.game.players[name]
        player.axe, player.ring = axe, ring and Ring(ring)
        return self

    def play(self, rounds=1, **orders):
        for name, text in orders.items():
            self.game.order(name, read_order(text, RING))
        for _ in range(rounds):
            self.reports = self.game.play_round()
        return self

    def turn(self, name, order=None):
        """Play a round, and return what happened to the player in it."""
        return self.play(**({name: order} if order else {})).told(name)

    def told(self, name):
        return [event for event in self.reports[name].events if not isinstance(event, _SENSES)]

    def senses(self, name):
        return [event for event in self.reports[name].events if isinstance(event, _SENSES)]

    def step(self, name):
        return self.reports[name].to_json()["step"]

    @property
    def state(self):
        return referee_view(self.game)

    def __getitem__(self, who):
        """The referee's view of a player, or of the first beast of a kind."""
        return self.state["players"].get(who) or next(b for b in self.state["beasts"] if b["kind"] == who)

    def at(self, who):
        return self[who]["at"]


class TreasureDiagram:
    def __init__(self, run):
        self.run = run
        self.reports = [run.first_report()]

    def walk(self, text):
        """Play an order, and return the events of its last step without the closing `here`."""
        order = read_order(text, TREASURE)
        self.run.stops.update(order.stops)
        self.reports += self.run.play(order.steps)
        return [event for event in self.reports[-1].events if not isinstance(event, Here)]

    @property
    def here(self):
        return self.reports[-1].events[-1]

    @property
    def at(self):
        return self.run.map.board.sheet.name_of(self.run.cell)


def _things(words):
    rings = [word for word in words if word in ("true", "false")]
    things = {"arrows": words.count("arrow"), "axes": words.count("axe"), "rings": rings}
    return {name: amount for name, amount in things.items() if amount}


def _beast(kind, way, at):
    return {"at": at, "kind": kind} | {key: way or usual for key, usual in _WAYS_OF_BEASTS[kind].items()}


def _draw(diagram, mark_of):
    """The grid of a map file, and by cell the words in it. The edges are left to the surface."""
    rows, walls_below, contents = [], {}, {}
    for line in map(str.strip, diagram.strip().splitlines()):
        if not line.startswith("|"):
            walls_below[len(rows) - 1] = line.split()
            continue
        cells = re.findall(r"(\|?)\s*([^\s|]+)", line[1:])
        contents |= {cell_name(x, len(rows)): words.split("+") for x, (_, words) in enumerate(cells)}
        rows.append("".join(f"{wall or ' '}{mark_of(words.split('+')):^3}" for wall, words in cells))
    open_line = "+" + "   +" * len(cells)
    lines = [open_line]
    for y, row in enumerate(rows):
        sides = "".join("---+" if side == "-" else "   +" for side in walls_below.get(y, ()))
        lines += [row, f"+{sides}" if sides else open_line]
    return "\n".join(lines), contents


def _read(grid, **keys):
    lines = [f"{key} = {_toml(value)}" for key, value in keys.items() if value]
    return read_map("\n".join(["format = 1", *lines, f"grid = '''\n{grid}\n'''"]))


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_toml(inner)}" for key, inner in value.items()) + "}"
    return f"[{', '.join(map(_toml, value))}]" if isinstance(value, list) else json.dumps(value)
