"""The desk's prompt for a person: history, completion, and a question before a new name is seated."""

from collections.abc import Iterator
from difflib import get_close_matches

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.output import create_output

from labirint.cli.desk.desk import COMMANDS, Desk
from labirint.cli.desk.posts import describe_waiting
from labirint.text import say

_YES = frozenset({"y", "yes", "д", "да"})


class Terminal:
    def __init__(self, desk: Desk, language: str) -> None:
        self._desk = desk
        self._language = language
        # The prompt stays on the screen when the answers go to a file.
        output = create_output(always_prefer_tty=True)
        self._questions: PromptSession[str] = PromptSession(output=output)
        self._prompt: PromptSession[str] = PromptSession(
            "> ",
            output=output,
            completer=WordCompleter(self._completions, ignore_case=True, sentence=True),
            complete_while_typing=False,
            reserve_space_for_menu=4,
        )

    def lines(self) -> Iterator[str]:
        """Until Ctrl+D, or Ctrl+C on an empty line. Several lines may be pasted at once."""
        while True:
            waiting = " ".join(describe_waiting(self._language, self._desk.waiting()))
            try:
                yield from self._prompt.prompt(bottom_toolbar=waiting).splitlines()
            except EOFError:
                return
            except KeyboardInterrupt:
                if not self._prompt.default_buffer.text:
                    return

    def may_seat(self, name: str) -> bool:
        question = say(self._language, "desk-seat-question", name=name)
        if like := get_close_matches(name, self._names(), n=1):
            question = f"{say(self._language, 'desk-seat-like', name=like[0])} {question}"
        try:
            return self._questions.prompt(f"{question} ").strip().lower() in _YES
        except (EOFError, KeyboardInterrupt):
            return False

    def _names(self) -> list[str]:
        return [seat.name for seat in self._desk.record.table.seats if not seat.left]

    def _completions(self) -> list[str]:
        names = self._names()
        verbs = [*COMMANDS, *COMMANDS.values()] if self._language == "ru" else list(COMMANDS)
        about_players = [f"/{verb} {name}" for verb in ("log", "sleep", "remove") for name in names]
        return [*(f"{name}: " for name in names), *(f"/{verb}" for verb in verbs), *about_players]
