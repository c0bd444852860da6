"""What a key or a typed line does on the full screen, and what the screen then has to show."""

from collections import deque

from labirint.board import Direction
from labirint.cli.terminal import wording
from labirint.cli.terminal.pages import Page, Styled, from_markdown
from labirint.cli.terminal.requests import Request, request_in
from labirint.cli.terminal.solo import SoloGame
from labirint.errors import LabirintError
from labirint.games.program import Order
from labirint.games.reports import Report
from labirint.games.steps import WAIT, Move, Wait
from labirint.orders import read_order
from labirint.text import explain, say
from labirint.text.orders import describe_order
from labirint.text.reports import describe_kit, describe_reports
from labirint.text.rules import rules_markdown

_ENTRIES_KEPT = 500


class Session:
    """`page` covers the game while it is open. `scrap` is the one on show, counted back from -1."""

    def __init__(self, language: str, game: SoloGame) -> None:
        self.language, self.game = language, game
        self.latest = [*wording.welcome(language, game), *self._describe(game.reports)]
        self.earlier: deque[str] = deque(maxlen=_ENTRIES_KEPT)
        self.ending: list[str] = []
        self.page: Page | None = None
        self.scrap = -1
        self.aim: Direction | None = None
        self.warning = ""
        self.is_leaving = False

    def move(self, direction: Direction) -> None:
        self._play(Order((Move(direction, shoot=self.aim),)))

    def attack(self, direction: Direction) -> None:
        """With the first of the game's keys that takes a direction. A shot waits for its move."""
        key = next((key for key in self.game.kind.pad if key.asks in ("aim", "way")), None)
        if key and key.asks == "aim":
            self.dismiss()
            self.aim = direction
        elif key:
            text = say(self.language, f"pad-say-{key.name}", way=direction.name.lower())
            self._play(read_order(text, self.game.kind))

    def wait(self) -> None:
        if Wait in self.game.kind.steps:
            self._play(Order((WAIT,)))

    def enter(self, line: str) -> bool:
        """Whether the line was taken. A refused one stays in the box to be mended."""
        if request := request_in(line):
            self.ask(request)
            return True
        try:
            self._play(read_order(line, self.game.kind), is_typed=True)
        except LabirintError as error:
            self.warning = explain(self.language, error)
            return False
        return True

    def ask(self, request: Request) -> None:
        language, name = self.language, self.game.kind.name
        is_confirmed = self.is_leaving
        self.dismiss()
        if request is Request.HELP:
            parts = (f"play-help-keys-{name}", "play-help-keys", "", f"play-help-{name}", "play-help-words")
            self.page = Page(
                say(language, "play-help"), [("", part and say(language, part)) for part in parts]
            )
        elif request is Request.RULES:
            self.page = Page(say(language, "play-rules"), from_markdown(rules_markdown(language, name)))
        elif request is Request.QUIT and is_confirmed:
            self._play(Order(resign=True))
        elif request is Request.QUIT:
            self.is_leaving, self.warning = True, say(language, "play-really-quit")

    def show_reports(self) -> None:
        entries = [*self.earlier, *self.latest]
        # Scrolled to its end, however long that turns out to be.
        end = sum(map(len, entries))
        self.page = Page(say(self.language, "play-reports"), [("", entry) for entry in entries], top=end)

    def show_true_map(self, width: int) -> None:
        drawing, key = wording.true_map(self.language, self.game, width)
        paragraphs = [*(("bold", line) for line in self.ending), ("", ""), ("class:faint", key)]
        self.page = Page(say(self.language, "play-true-map"), paragraphs, drawing)

    def leaf(self, step: int) -> None:
        count = len(self.game.notebook.scraps)
        self.scrap = (self.scrap + step) % count - count

    def dismiss(self) -> None:
        self.page, self.scrap, self.aim, self.warning, self.is_leaving = None, -1, None, "", False

    def hint(self, typed: str) -> Styled:
        """What stands above the order box: a warning, or how the text in the box reads so far."""
        if self.warning:
            return "class:warning", self.warning
        if self.aim is not None:
            return "bold", say(self.language, "play-aiming", way=self.aim.name)
        if not typed.strip() or request_in(typed):
            return "", ""
        try:
            return "class:reading", describe_order(self.language, read_order(typed, self.game.kind))
        except LabirintError:
            # Half a word is no mistake yet; Enter will say what is wrong.
            return "class:faint", "…"

    def _play(self, order: Order, *, is_typed: bool = False) -> None:
        reports = self.game.play(order)
        self.dismiss()
        self.earlier += self.latest
        read_back = [f"> {describe_order(self.language, order)}"] if is_typed else []
        self.latest = [*read_back, *self._describe(reports)]
        if self.game.table.over:
            results = wording.results(self.language, self.game)
            self.ending = [*self._describe(reports[-1:]), *results]
            self.latest += results

    def _describe(self, reports: list[Report]) -> list[str]:
        """Without the line for the kit, which is always in the bar at the top."""
        kit = reports and describe_kit(self.language, reports[-1])
        return [line for line in describe_reports(self.language, reports) if line != kit]
