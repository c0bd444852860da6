"""Random games at the desk, with every report and every state compared with `rule_book.py`."""

import json
from collections import Counter
from random import Random

import pytest

from labirint.dice import seed_from
from labirint.games.terra.presets import PRESETS
from labirint.maps.writing import write_map
from tests.support.desks import Referee
from tests.terra.rule_book import FLOWS, WAYS, RuleBook, beside, side

GAMES = 100
MOST_LINES = 70
NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fox")
WORDS = {"N": "north", "E": "east", "S": "south", "W": "west", "onward": "onward"}
QUESTIONS = {"wall": "if I hit a wall", "passed": "if I get through", "find": "if I find something"}
SETTINGS = {
    "bullets": [0, 1, 2, 5],
    "grenades": [0, 1, 2, 5],
    "river_pull": [1, 2, 3],
    "outer_wall_told": [True, True, False],
    "quiet_rounds": [1, 2, 3, 6],
}
EVERYTHING = {
    *(f"entered {on}" for on in ("land", "hospital", "armory", "pit", "river", "delta")),
    *(f"failed {why}" for why in ("no_bullets", "no_grenades", "forbidden", "nowhere")),
    *(
        "wall",
        "wall outer",
        "carried river",
        "carried delta",
        "healed",
        "found",
        "scream",
        "silence",
        "blast",
    ),
    *("outside", "ashes", "won", "lost", "resigned", "killed", "wounded", "game_over", "game_over drawn"),
    *("new cell", "new cell refused", "hidden exit opened"),
}


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(item)}" for key, item in value.items()) + "}"
    return "[" + ", ".join(map(toml, value)) + "]" if isinstance(value, list) else json.dumps(value)


def some_of(dice, **choices):
    return {key: dice.choice(values) for key, values in choices.items() if dice.random() < 0.4}


def dense_marks(dice, cells):
    """The first cell stays land, for the true treasure."""
    marks = {cell: dice.choice("    ha~") for cell in cells} | {cells[0]: " "}
    free = dice.sample(cells[1:], len(cells) - 1)
    if len(free) >= 3 and dice.random() < 0.5:
        marks |= {free.pop(): number for number in dice.sample("123456789", dice.randint(2, 3))}
    for cell in free * 2:
        flows = [mark for mark, way in FLOWS.items() if marks.get(beside(cell, way), " ") in "~^>v<"]
        if flows and marks[cell] == " " and dice.random() < 0.6:
            marks[cell] = dice.choice(flows)
    return marks


def dense_map(dice):
    """So small that players keep meeting."""
    width, height = dice.randint(1, 4), dice.randint(1, 3)
    rows = [[f"{column}{y + 1}" for column in "ABCD"[:width]] for y in range(height)]
    cells = dice.sample([cell for row in rows for cell in row], width * height)
    marks = dense_marks(dice, cells)
    edge = [(cell, way) for cell in cells for way in WAYS if beside(cell, way) not in marks]
    walls = {side(cell, way) for cell in cells for way in WAYS if dice.random() < 0.15}
    walls |= {side(*one) for one in edge if dice.random() < 0.75}
    walls -= {side(*dice.choice(edge)), *(side(x, FLOWS[marks[x]]) for x in cells if marks[x] in FLOWS)}

    def across(row, way):
        return "".join("+---" if side(cell, way) in walls else "+   " for cell in row) + "+\n"

    def upright(cell, way):
        return "|" if side(cell, way) in walls else " "

    grid = across(rows[0], "N")
    for row in rows:
        grid += upright(row[0], "W") + "".join(f" {marks[cell]} {upright(cell, 'E')}" for cell in row) + "\n"
        grid += across(row, "S")
    things = [{"at": cell} | some_of(dice, bullets=[1, 5], grenades=[1, 5]) for cell in cells]
    for thing in things:
        if marks[thing["at"]] == " ":
            treasures = ["false"] * dice.randint(0, 2) + ["true"] * (thing is things[0])
            thing["treasures"] = dice.sample(treasures, len(treasures))
    hidden = [{"at": x, "side": way} for x, way in edge if side(x, way) in walls and dice.random() < 0.3]
    starts = [
        {"at": dice.choice(cells)}
        | some_of(dice, grenades=[0, 1, 9])
        | ({"wounded": True} if dice.random() < 0.2 else some_of(dice, bullets=[0, 1, 9], treasure=["false"]))
        for _ in range(dice.randint(0, 6))
    ]
    return (
        f"format = 1\ngame = \"terra\"\ngrid = '''\n{grid}'''\n"
        f"things = {toml(things)}\nhidden_exits = {toml(hidden)}\nstarts = {toml(starts)}\n"
    )


def random_map(seed):
    dice = Random(f"map {seed}")
    preset = PRESETS[seed // 5 % len(PRESETS)]
    text = dense_map(dice) if seed % 5 else write_map(preset.make(seed_from(seed)))
    return f"{text}rules = {toml(some_of(dice, **SETTINGS))}\n"


def random_turn(dice, book, player):
    if dice.random() < 0.05:
        return [{"wait": True}]
    way = dice.choice(list(WORDS))
    if player.at and player.at not in book.marks and dice.random() < 0.8:
        way = book.way_in(player.at)

    def attacks(*counts):
        verbs = dice.choices(("shoot", "grenade"), k=dice.choice(counts))
        return [{verb: dice.choice("NESW")} for verb in verbs]

    if dice.random() < 0.1:
        return attacks(1, 2, 20)
    actions = [*attacks(0, 0, 0, 1, 2), {"move": way}, *attacks(0, 0, 0, 1, 2)]
    if dice.random() < 0.2:
        cut = dice.randint(1, len(actions))
        branches = {"then": actions[cut:] or attacks(1)} | some_of(dice, **{"else": [attacks(1, 2)]})
        actions[cut:] = [{"if": dice.choice(list(QUESTIONS))} | branches]
    return actions


def in_words(actions):
    def one(action):
        if "if" in action:
            otherwise = f", otherwise {in_words(action['else'])}" if "else" in action else ""
            return f"{QUESTIONS[action['if']]}, {in_words(action['then'])}{otherwise}"
        ((verb, way),) = action.items()
        return "wait" if verb == "wait" else f"{verb} {WORDS[way]}".removeprefix("move ")

    return ", ".join(map(one, actions))


def label(event):
    detail = event.get("on") or event.get("to") or event.get("why") or (event.get("outer") and "outer")
    return f"{event['type']} {detail or ('drawn' if event.get('winner', '') is None else '')}".strip()


class Comparison:
    """One game, said line by line to the desk and to the rule book."""

    def __init__(self, referee, map_text, seed, players=None):
        self.referee, self.dice, self.seen = referee, Random(seed), Counter()
        self.book = RuleBook(map_text, NAMES[: players or self.dice.randint(2, 6)])
        self.story = [f"seed {seed}", map_text]

    def check(self, line, refused=False):
        self.story.append(line)
        story, answers = "\n".join(self.story), self.referee.json(line)
        assert any("error" in answer for answer in answers) == refused, f"{answers}\n{story}"
        reports, self.book.reports = self.book.reports, []
        wanted = [report | {"player": name} for report in reports for name in self.book.players]
        keys = ("round", "mover", "step", "kit", "events", "player")
        assert [{key: one[key] for key in keys} for one in answers if "kit" in one] == wanted, story
        state, wanted = self.referee.state, self.book.state()
        assert {key: state[key] for key in wanted} == wanted, story
        self.seen.update(label(event) for report in reports for event in report["events"])
        self.seen.update(reports=len(reports))

    def start(self, cells):
        book = self.book
        lines = [
            f"{name}: start {cells[name]}" if name in cells else f"/join {name}" for name in book.players
        ]
        self.referee.play(*lines)
        self.story += lines
        book.start(cells)
        self.check("/start")

    def play(self):
        book, dice = self.book, self.dice
        cells = {
            name: dice.choice(list(book.marks))
            for name, player in book.players.items()
            if not player.start or dice.random() < 0.3
        }
        self.start(cells)
        while not book.over and len(self.story) < MOST_LINES:
            self.say_something()
        if book.over:
            self.check("Ann: north", refused=True)
        if book.hidden_exits - book.walls:
            self.seen["hidden exit opened"] += 1
        return self.seen

    def say_something(self):
        book, dice = self.book, self.dice
        name = book.to_move if dice.random() < 0.75 else dice.choice(book.at_the_table()).name
        luck = dice.random()
        if luck < 0.015:
            book.resign(name)
            self.check(dice.choice((f"{name}: resign", f"/remove {name}")))
        elif luck < 0.035:
            book.sleep(name)
            self.check(f"/sleep {name}")
        elif luck < 0.045:
            option = dice.choice(list(SETTINGS))
            book.options[option] = dice.choice(SETTINGS[option])
            self.check(f"/set {option} {toml(book.options[option])}")
        elif luck < (0.5 if book.players[name].just_wounded and name == book.to_move else 0.07):
            self.name_a_cell(name, dice.choice(list(book.marks)))
        else:
            self.give_order(name, random_turn(dice, book, book.players[name]))

    def give_order(self, name, actions):
        self.book.give_order(name, actions)
        self.check(f"{name}: {in_words(actions)}")

    def name_a_cell(self, name, cell):
        if allowed := self.book.may_name_a_cell(name):
            self.book.name_a_cell(name, cell)
        self.check(f"{name}: start {cell}", refused=not allowed)
        self.seen["new cell" if allowed else "new cell refused"] += 1


def test_random_games_go_as_the_rule_book_says(tmp_path):
    seen = Counter()
    for seed in range(GAMES):
        map_text = random_map(seed)
        with Referee(tmp_path, map_text) as referee:
            seen += Comparison(referee, map_text, seed).play()
    assert EVERYTHING - seen.keys() == set()


@pytest.mark.parametrize("players", [2, 3, 6])
def test_new_cells_run_out_one_short_of_the_number_of_players(tmp_path, players):
    """Random play is never wounded that often."""
    map_text = (
        "format = 1\ngame = \"terra\"\ngrid = '''\n+---+---+---+\n          h |\n+---+---+---+\n'''\n"
        'things = [{at = "A1", treasures = ["true"]}]\nrules = {bullets = 9}\n'
    )
    with Referee(tmp_path, map_text) as referee:
        game = Comparison(referee, map_text, seed=0, players=players)
        game.start(dict.fromkeys(NAMES[:players], "C1") | {"Ann": "A1", "Bob": "B1"})
        for _ in range(players):
            game.give_order("Ann", [{"shoot": "E"}])
            game.name_a_cell("Bob", "C1")
            game.give_order("Bob", [{"move": "W"}])
            for name in NAMES[2:players]:
                game.give_order(name, [{"wait": True}])
    assert (game.seen["new cell"], game.seen["new cell refused"]) == (players - 1, 1)
