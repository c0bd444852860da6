"""What a key or a typed line does on the full screen, and what the screen then has to show."""

from collections import deque
from collections.abc import Callable

from prompt_toolkit.application import get_app

from labirint.board import Direction
from labirint.cli.terminal import wording
from labirint.cli.terminal.pages import Page, Styled, from_markdown
from labirint.cli.terminal.requests import Request, request_in
from labirint.cli.terminal.solo import SoloGame
from labirint.errors import LabirintError, OrderError
from labirint.games.program import Order
from labirint.games.reports import Report
from labirint.games.spec import PadKey
from labirint.games.steps import WAIT, Move, Wait
from labirint.notebook.gestures import has_gestures, run_step
from labirint.orders import quote
from labirint.text import explain, say
from labirint.text.reports import describe_kit, describe_reports
from labirint.text.rules import rules_markdown

_ENTRIES_KEPT = 500


class Session:
    """`page` covers the game while it is open. `scrap` is the one on show, counted back from -1."""

    def __init__(self, language: str, game: SoloGame) -> None:
        self.language, self.game = language, game
        self.latest = [*wording.welcome(language, game), *self._describe(game.reports[-_ENTRIES_KEPT:])]
        self.earlier: deque[str] = deque(maxlen=_ENTRIES_KEPT)
        self.ending: list[str] = []
        self.page: Page | None = None
        self.scrap = -1
        # Whether the next arrow says where to attack.
        self.is_armed = False
        self.aim: Direction | None = None
        self.warning = ""
        # The last refusal of what was typed.
        self.refusal: OrderError | None = None

    def move(self, direction: Direction) -> None:
        if self.is_armed:
            self.attack(direction)
        elif self.aim is not None and (key := self._weapon) and key.asks == "action":
            shot = say(self.language, f"pad-say-{key.name}", way=self.aim.name.lower())
            self._try(lambda: self.game.read(f"{shot}, {direction.name.lower()}"))
        else:
            self._try(lambda: Order((Move(direction, shoot=self.aim),)))

    def run(self, direction: Direction) -> None:
        if has_gestures(self.game.kind):
            self._try(lambda: Order((run_step(self.game.kind, direction),)))

    def arm(self) -> None:
        self.dismiss()
        self.is_armed = self._weapon is not None

    def attack(self, direction: Direction) -> None:
        """A shot waits for its move."""
        self.dismiss()
        if (key := self._weapon) and key.asks in ("aim", "action"):
            self.aim = direction
        elif key:
            text = say(self.language, f"pad-say-{key.name}", way=direction.name.lower())
            self._try(lambda: self.game.read(text))

    def wait(self) -> None:
        if Wait in self.game.kind.steps:
            self._try(lambda: Order((WAIT,)))

    def enter(self, line: str) -> bool:
        """Whether the line was taken. A refused one stays in the box to be mended."""
        if request := request_in(line):
            self.ask(request)
            return True
        return self._try(lambda: self.game.read(line), line)

    def ask(self, request: Request) -> None:
        language, name = self.language, self.game.kind.name
        self.dismiss()
        if request is Request.HELP:
            parts = (f"play-help-keys-{name}", "play-help-keys", "", f"play-help-{name}", "play-help-words")
            self.page = Page(
                say(language, "play-help"), [("", part and say(language, part)) for part in parts]
            )
        elif request is Request.RULES:
            self.page = Page(say(language, "play-rules"), from_markdown(rules_markdown(language, name)))
        elif request is Request.UNTRIED:
            self._try(self.game.order_to_untried)
        elif request is Request.QUIT:
            get_app().exit()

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
        self.page, self.scrap, self.warning, self.refusal = None, -1, "", None
        self.is_armed, self.aim = False, None

    def hint(self, typed: str) -> Styled:
        """What stands above the order box: a warning, or how the text in the box reads so far."""
        if self.warning:
            return "class:warning", self.warning
        if self.is_armed and self._weapon:
            return "bold", say(self.language, f"pad-aim-{self._weapon.name}")
        if self.aim is not None:
            return "bold", say(self.language, "play-aiming", way=self.aim.name)
        if not typed.strip() or request_in(typed):
            return "", ""
        try:
            return "class:reading", self.game.read_back(self.language, self.game.read(typed))
        except LabirintError:
            # Half a word is no mistake yet; Enter will say what is wrong.
            return "class:faint", "…"

    @property
    def _weapon(self) -> PadKey | None:
        """The first of the game's keys that takes a direction."""
        return next((key for key in self.game.kind.pad if key.asks in ("aim", "way", "action")), None)

    def _try(self, make_order: Callable[[], Order], typed: str = "") -> bool:
        try:
            order = make_order()
            read_back = [f"> {self.game.read_back(self.language, order)}"] if typed else []
            reports = self.game.play(order)
        except LabirintError as error:
            self.warning = explain(self.language, error)
            self.refusal = error if isinstance(error, OrderError) and typed else None
            if self.refusal and self.refusal.suggestion:
                self.warning += " " + say(self.language, "play-mend", order=quote(self.refusal.suggestion))
            return False
        self.dismiss()
        self.earlier += self.latest
        self.latest = [*read_back, *self._describe(reports)]
        if self.game.table.over:
            results = wording.results(self.language, self.game)
            self.ending = [*self._describe(reports[-1:]), *results]
            self.latest += results
        return True

    def _describe(self, reports: list[Report]) -> list[str]:
        """Without the line for the kit, which is always in the bar at the top."""
        kit = reports and describe_kit(self.language, reports[-1])
        return [line for line in describe_reports(self.language, reports) if line != kit]
