"""Whose order a line is, whether it is typed or pasted from a chat or a forum."""

import re
from collections.abc import Callable

from labirint.errors import GameError
from labirint.orders import quote

_DATE = r"(?:[0-9]{1,4}[./-][0-9]{1,2}(?:[./-][0-9]{1,4})?|[0-9]{1,2}[ ]\w{3,9}\.?(?:[ ][0-9]{4})?)"
_DAY = rf"(?:(?:{_DATE}|today|yesterday|сегодня|вчера),?[ ](?:at[ ]|в[ ])?)"
_TIME = r"(?<![\w:])[012]?[0-9]:[0-5][0-9](?::[0-5][0-9])?(?:\s?[ap]m)?(?!\w)"
_STAMP = rf"(?:{_DAY}?{_TIME}|{_TIME},?[ ]{_DATE})"
_IN_BRACKETS = rf"[(\[]{_STAMP}[)\]]"
_NAME = r"(?P<name>[^:]{1,80}?)"
_FORMS = [
    re.compile(form, re.I | re.X | re.S)
    for form in (
        rf"(?:(?:{_IN_BRACKETS}|{_STAMP})\s*)?<[@+]?{_NAME}>:?(?P<text>\s.*)",
        rf"(?:{_IN_BRACKETS}|{_STAMP})[\s–—-]*{_NAME}:(?P<text>.*)",
        rf"{_NAME},?\s*{_IN_BRACKETS}:?(?P<text>.*)",
        rf"{_NAME}[\s,–—-]+{_STAMP}(?P<text>$|:.*)",
    )
]
_A_TIME = re.compile(_TIME, re.I)
_HEADS_A_QUOTATION = re.compile(
    r"""(?:(?:[^:]|(?<=[0-9]):(?=[0-9])){1,120}[ ](?:(?:на)?писал|сказал)(?:а|\(а\)|[ ]\(а\))?
        |(?:[^:]|(?<=[0-9]):(?=[0-9])){1,120}[ ](?:пишет|wrote|writes|said)
        |(?:цитата|quote)\b[^:]{0,80}):""",
    re.I | re.X,
)
_QUOTE_TAG = re.compile(r"\[(/?)(?:quote|цитата)\b", re.I)


class PastedLines:
    """Some chats put the name and time on a line of their own, and a quotation may take several lines."""

    def __init__(self, is_seated: Callable[[str], object]) -> None:
        self._is_seated = is_seated
        self._open_quotations = 0
        # Whose message the next line is.
        self.speaker: str | None = None

    def forget(self) -> None:
        self._open_quotations, self.speaker = 0, None

    def split(self, line: str) -> tuple[str, str] | None:
        """The name and the order; None if the line only says who speaks next. Raises GameError."""
        name, colon, text = line.partition(":")
        is_named = colon and self._is_seated(name)
        if self._open_quotations or (not is_named and _is_quotation(line)):
            change = sum(-1 if closes else 1 for closes in _QUOTE_TAG.findall(line))
            self._open_quotations = max(self._open_quotations + change, 0)
            raise GameError("desk-quotation", line=quote(line))
        speaker, self.speaker = self.speaker, None
        if is_named:
            return name, text
        if stamped := next(filter(None, (form.fullmatch(line) for form in _FORMS)), None):
            name, text = stamped["name"], stamped["text"].removeprefix(":")
            self.speaker = None if text.strip() else name
            return None if self.speaker else (name, text)
        if speaker:
            return speaker, line
        if not colon:
            raise GameError("desk-no-name", line=quote(line))
        if any(time.start() < len(name) < time.end() for time in _A_TIME.finditer(line, 0, len(name) + 12)):
            raise GameError("desk-name-or-time", line=quote(line))
        return name, text


def _is_quotation(line: str) -> bool:
    return bool(line.startswith(">") or _QUOTE_TAG.match(line) or _HEADS_A_QUOTATION.match(line))
