"""A plain model of Terra's rules. It shares no code with the engine, which it is there to check."""

import tomllib
from collections import defaultdict
from dataclasses import dataclass, field

WAYS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
BACK = {"N": "S", "E": "W", "S": "N", "W": "E"}
FLOWS = {"^": "N", ">": "E", "v": "S", "<": "W"}
KINDS = {" ": "land", "h": "hospital", "a": "armory", "~": "delta"} | dict.fromkeys(FLOWS, "river")
OPTIONS = {"bullets": 3, "grenades": 3, "river_pull": 1, "outer_wall_told": False, "quiet_rounds": 100}
ASKED = {"wall": "wall", "passed": "entered", "find": "found"}


def beside(cell, way):
    """A cell off the sheet is the place outside that exit."""
    dx, dy = WAYS[way]
    return f"{chr(ord(cell[0]) + dx)}{int(cell[1:]) + dy}"


def side(cell, way):
    return frozenset((cell, beside(cell, way)))


@dataclass
class Pile:
    bullets: int = 0
    grenades: int = 0
    treasures: list = field(default_factory=list)


@dataclass
class Player:
    name: str
    start: str | None
    bullets: int
    grenades: int
    treasure: str | None
    health: str
    new_cells: int
    at: str | None = None
    fallen: bool = False
    just_wounded: bool = False
    asleep: bool = False
    resigned: bool = False
    order: list | None = None


class RuleBook:
    def __init__(self, map_text, names):
        sheet = tomllib.loads(map_text)
        self.options = OPTIONS | sheet.get("rules", {})
        self.read_grid(sheet["grid"].splitlines())
        self.hidden_exits = {side(one["at"], one["side"]) for one in sheet.get("hidden_exits", [])}
        self.floor = defaultdict(Pile, {one.pop("at"): Pile(**one) for one in sheet.get("things", [])})
        starts = sheet.get("starts", []) + [{}] * len(names)
        self.players = {name: self.seat(name, starts[n], len(names)) for n, name in enumerate(names)}
        self.round = self.began_in = self.last_stir = 0
        self.to_move = self.winner = None
        self.over = False
        self.events, self.reports = [], []

    def read_grid(self, lines):
        self.marks, self.walls = {}, set()
        lines = [line.ljust(len(lines[0])) for line in lines]
        for y in range(1, len(lines), 2):
            for x in range(2, len(lines[0]), 4):
                cell = f"{chr(ord('A') + x // 4)}{y // 2 + 1}"
                self.marks[cell] = lines[y][x]
                self.walls |= {
                    side(cell, way) for way, (dx, dy) in WAYS.items() if lines[y + dy][x + 2 * dx] != " "
                }
        pits = sorted((cell for cell in self.marks if self.kind(cell) == "pit"), key=self.marks.get)
        self.next_pit = dict(zip(pits, pits[1:] + pits[:1], strict=True))

    def seat(self, name, start, players):
        bullets, grenades = (min(start.get(x, 1000), self.options[x]) for x in ("bullets", "grenades"))
        bullets, health = (0, "wounded") if start.get("wounded") else (bullets, "well")
        return Player(name, start.get("at"), bullets, grenades, start.get("treasure"), health, players - 1)

    def kind(self, cell):
        return KINDS.get(self.marks[cell], "pit") if cell in self.marks else "outside"

    def way_in(self, place):
        return next(way for way in WAYS if beside(place, way) in self.marks)

    def left(self):
        return [player for player in self.players.values() if player.health != "out"]

    def at_the_table(self):
        """Until a death is told, the dead player is treated like anybody else."""
        return [
            one for one in self.players.values() if (one.health != "out" or one.fallen) and not one.resigned
        ]

    def say(self, event, **details):
        self.events.append({"type": event, **details})

    # Moving

    def enter(self, player, cell):
        kind = self.kind(cell)
        player.at = self.next_pit.get(cell, cell)
        self.say("entered", on=kind)
        if kind == "hospital" and player.health == "wounded":
            player.health = "well"
            self.say("healed")
        self.drift(player)

    def drift(self, player):
        if self.kind(player.at) == "river":
            for _ in range(self.options["river_pull"]):
                if self.kind(player.at) == "river":
                    player.at = beside(player.at, FLOWS[self.marks[player.at]])
            self.say("carried", to=self.kind(player.at))

    def move(self, player, way):
        here = self.kind(player.at)
        if here == "outside" and way != self.way_in(player.at):
            self.leave(player, "lost")
        elif way != "onward":
            self.walk(player, way)
        elif here == "pit":
            self.enter(player, player.at)
        elif here == "river":
            self.drift(player)
        else:
            self.say("failed", why="nowhere")
            return
        self.look(player)

    def walk(self, player, way):
        there = beside(player.at, way)
        if side(player.at, way) in self.walls:
            told = self.options["outer_wall_told"] and there not in self.marks
            self.say("wall", **({"outer": True} if told else {}))
            self.drift(player)
        elif there in self.marks:
            self.enter(player, there)
        else:
            player.at = there
            self.say("outside")
            if treasure := player.treasure:
                player.treasure, self.last_stir = None, self.round
                self.say("won" if treasure == "true" else "ashes")
                if treasure == "true":
                    self.end(player.name)

    # Things

    def pile(self, place):
        """What is dropped outside is gone."""
        return self.floor[place] if place in self.marks else Pile()

    def look(self, player):
        if (pile := self.pile(player.at)) != Pile():
            self.say("found", bullets=pile.bullets, grenades=pile.grenades, treasures=len(pile.treasures))

    def take(self, player):
        pile, well = self.pile(player.at), player.health == "well"
        for what in ("bullets", "grenades") if well else ("grenades",):
            taken = max(0, self.options[what] - getattr(player, what))
            if self.kind(player.at) != "armory":
                taken = min(taken, getattr(pile, what))
                setattr(pile, what, getattr(pile, what) - taken)
            setattr(player, what, getattr(player, what) + taken)
        if well and pile.treasures and not player.treasure:
            player.treasure = pile.treasures.pop()

    def drop(self, player, *, bullets=0, grenades=0):
        """The treasure always falls."""
        pile = self.pile(player.at)
        pile.bullets += bullets
        pile.grenades += grenades
        pile.treasures += [player.treasure] if player.treasure else []
        player.bullets -= bullets
        player.grenades -= grenades
        player.treasure = None

    # Fighting

    def grenade(self, player, way):
        if not player.grenades:
            self.say("failed", why="no_grenades")
            return
        player.grenades -= 1
        self.say("blast")
        wall = side(player.at, way)
        gives_way = beside(player.at, way) in self.marks or wall in self.hidden_exits
        if player.at in self.marks and wall in self.walls and gives_way:
            self.walls.remove(wall)
            self.last_stir = self.round

    def shoot(self, player, way):
        if not player.bullets:
            self.say("failed", why="no_bullets")
        elif self.kind(player.at) in ("hospital", "armory"):
            self.say("failed", why="forbidden")
        else:
            player.bullets -= 1
            victims = self.in_the_way(player, way)
            self.say("scream" if victims else "silence")
            for victim in victims:
                victim.fallen, victim.order = True, None
                if victim.health == "well":
                    victim.health = "wounded"
                    self.drop(victim, bullets=victim.bullets)
                else:
                    self.put_out(victim)

    def in_the_way(self, shooter, way):
        place = shooter.at
        while self.kind(place) != "hospital":
            standing = [one for one in self.left() if one.at == place and not one.fallen and one != shooter]
            if standing or self.kind(place) == "armory" or side(place, way) in self.walls:
                return standing
            if place not in self.marks and way != self.way_in(place):
                break
            place = beside(place, way)
        return []

    # Going out, and the end

    def put_out(self, player):
        self.drop(player, bullets=player.bullets, grenades=player.grenades)
        player.health, player.at, player.order, self.last_stir = "out", None, None, self.round

    def leave(self, player, how):
        self.say(how)
        if player.health != "out":
            self.put_out(player)

    def end(self, winner):
        self.over, self.winner, self.to_move = True, winner, None

    def see_who_is_left(self):
        if not self.over and len(self.left()) == 1:
            self.end(self.left()[0].name)

    # Turns

    def arrive(self, player, cell):
        self.enter(player, cell)
        self.look(player)
        self.take(player)
        self.report(player, [{"start": True}])

    def play(self, player):
        actions, player.order, done = player.order, None, []
        began_at = player.at
        while actions and not self.over and player.health != "out":
            action, *actions = actions
            if "if" in action:
                holds = any(event["type"] == ASKED[action["if"]] for event in self.events)
                actions = action.get("then" if holds else "else", []) + actions
                continue
            done.append(action)
            ((verb, way),) = action.items()
            if verb != "wait":
                getattr(self, verb)(player, way)
                self.take(player)
                self.see_who_is_left()
        if not self.over and player.at == began_at and began_at not in self.marks:
            self.leave(player, "lost")
            self.see_who_is_left()
        self.pass_the_turn()
        self.report(player, done)

    def pass_the_turn(self):
        names = list(self.players)
        while not self.over:
            seat = names.index(self.to_move) + 1
            if seat == len(names):
                quiet_rounds, self.round = self.round - self.last_stir, self.round + 1
                if quiet_rounds >= self.options["quiet_rounds"]:
                    self.end(None)
                    return
            player = self.players[names[seat % len(names)]]
            self.to_move, player.just_wounded = player.name, player.fallen
            if player.fallen:
                player.fallen = False
                self.say("killed" if player.health == "out" else "wounded", name=player.name)
            if player.health != "out":
                return

    def report(self, mover, step):
        if self.over:
            for player in self.players.values():
                if player.fallen and player.health == "out":
                    self.say("killed", name=player.name)
            self.say("game_over", winner=self.winner)
        kit = {"bullets": mover.bullets, "grenades": mover.grenades}
        kit |= {"treasure": bool(mover.treasure), "wounded": mover.health == "wounded"}
        self.reports.append(
            {"round": self.began_in, "mover": mover.name, "step": step, "kit": kit, "events": self.events}
        )
        self.events, self.began_in = [], self.round

    def play_what_waits(self):
        while not self.over and not all(player.asleep for player in self.at_the_table()):
            player = self.players[self.to_move]
            if player.asleep and not player.order:
                inside = player.at in self.marks
                player.order = [{"wait": True} if inside else {"move": self.way_in(player.at)}]
            if not player.order:
                return
            self.play(player)

    # What can be said at the desk

    def start(self, named_cells):
        for player in self.players.values():
            self.arrive(player, named_cells.get(player.name, player.start))
        self.round = self.began_in = 1
        self.to_move = next(iter(self.players))

    def give_order(self, name, actions):
        player = self.players[name]
        player.asleep = False
        if not player.fallen:
            player.order = actions
        self.play_what_waits()

    def may_name_a_cell(self, name):
        player = self.players[name]
        return name == self.to_move and player.just_wounded and player.new_cells > 0

    def name_a_cell(self, name, cell):
        player = self.players[name]
        player.new_cells -= 1
        player.just_wounded = player.asleep = False
        self.arrive(player, cell)

    def resign(self, name):
        player = self.players[name]
        # A death is still to be told, but not a wound.
        player.resigned, player.fallen = True, player.fallen and player.health == "out"
        self.leave(player, "resigned")
        self.see_who_is_left()
        if name == self.to_move:
            self.pass_the_turn()
        self.report(player, None)
        self.play_what_waits()

    def sleep(self, name):
        player = self.players[name]
        player.asleep = True
        self.drop(player)
        self.play_what_waits()

    def state(self):
        players = {}
        for name, player in self.players.items():
            at, outside = player.at, None
            if at and at not in self.marks:
                at, outside = beside(at, self.way_in(at)), BACK[self.way_in(at)]
            players[name] = {"at": at, "outside": outside}
            players[name] |= {
                key: getattr(player, key) for key in ("health", "bullets", "grenades", "treasure")
            }
        floor = {cell: vars(pile) for cell, pile in self.floor.items() if pile != Pile()}
        course = {key: getattr(self, key) for key in ("round", "to_move", "over", "winner")}
        return course | {"players": players, "floor": floor}
