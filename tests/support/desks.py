"""A referee's desk in the test's own process."""

import json

from labirint.cli.desk.desk import Desk
from labirint.cli.desk.opening import open_record
from labirint.cli.desk.session import Style, writer_of


class Referee:
    def __init__(self, folder, map_text, save=None, seed="1"):
        path = folder / "map.toml"
        path.write_text(map_text, encoding="utf-8")
        self.desk = Desk(open_record(path, seed, save))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.desk.record.close()

    def text(self, line, language="en", style=Style.PLAIN):
        return writer_of(language, self.desk.record.table.kind, style)(self.desk.answer(line))

    def json(self, line):
        return [json.loads(answer) for answer in self.text(line, style=Style.JSON).splitlines()]

    def play(self, *lines):
        """Lines that must all be taken."""
        answers = [answer for line in lines for answer in self.json(line)]
        assert not [answer for answer in answers if "error" in answer]
        return answers

    @property
    def state(self):
        return self.json("/state")[0]["state"]


def corridor(game, cells, more=""):
    """A map of one row, such as `corridor("treasure", "x   m   o")`."""
    edge = "+---" * (len(cells) // 4 + 1) + "+"
    return f"format = 1\ngame = \"{game}\"\ngrid = '''\n{edge}\n| {cells} |\n{edge}\n'''\n{more}\n"
