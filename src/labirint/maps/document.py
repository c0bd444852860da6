"""A map's text as TOML, with the line of every key.

`tomllib` gives no lines, recurses on brackets, and is quadratic in dotted keys and long numbers. One quick
scan finds the lines and refuses those three before it starts.
"""

import re
import tomllib
from dataclasses import dataclass, field
from typing import Any, NoReturn

from labirint.errors import Fault, MapError
from labirint.maps.limits import quoted
from labirint.maps.pastes import STRING_OR_COMMENT, tidy

# Like ("things", 2, "arrows").
KeyPath = tuple[str | int, ...]

_MAX_DEPTH = 8
_MAX_DIGITS = 30
_TOKEN = re.compile(rf"(?P<word>{STRING_OR_COMMENT}|[\w-]++)(?P<key>[ \t]*+[=.])?|\[\[?|[]{{}}]", re.S)
_SYNTAX_ERRORS = {
    "overwrite": "map-key-twice",
    "twice": "map-key-twice",
    "Duplicate": "map-key-twice",
    "Invalid value": "map-syntax-value",
    "Unclosed": "map-syntax-bracket",
}


@dataclass(frozen=True, slots=True)
class Document:
    values: dict[str, Any]
    lines: dict[KeyPath, int] = field(default_factory=dict)
    first_drawn_line: int = 0

    def line_of(self, path: KeyPath) -> int:
        """The line of the key or of the nearest thing around it; 0 if the document was never text."""
        while path and path not in self.lines:
            path = path[:-1]
        return self.lines.get(path, 0)


def read_document(text: str) -> Document:
    text = tidy(text)
    if not text.strip():
        raise MapError([Fault("map-empty")])
    scan = _Scan(text)
    try:
        return Document(tomllib.loads(text), scan.lines, scan.first_drawn_line)
    except tomllib.TOMLDecodeError as error:
        raise MapError([_syntax_fault(text, str(error), scan)]) from None


def _syntax_fault(text: str, complaint: str, scan: "_Scan") -> Fault:
    if text.startswith("{\\rtf"):
        return Fault("map-not-text")
    lines = text.rstrip().split("\n")
    place = re.search(r"at line (\d+), column \d+\)$", complaint)
    line = min(int(place[1]), len(lines)) if place else len(lines)
    if scan.open_string_line and (not place or scan.open_string_line <= line):
        return Fault("map-syntax-quote", line=scan.open_string_line)
    if lines[line - 1].lstrip().startswith("+-"):
        return Fault("map-syntax-drawing", line=line)
    code = next((code for words, code in _SYNTAX_ERRORS.items() if words in complaint), "map-syntax")
    bare = re.sub(STRING_OR_COMMENT, "", lines[line - 1])
    if code != "map-key-twice" and bare.count("{") > bare.count("}"):
        code = "map-syntax-braces"
    return Fault(code, line=line, text=quoted(lines[line - 1].strip()))


class _Scan:
    def __init__(self, text: str) -> None:
        self.lines: dict[KeyPath, int] = {(): 1}
        self.first_drawn_line = self.open_string_line = 0
        self._line = 1
        self._depth = self._dots = 0
        self._section: KeyPath = ()
        self._key: KeyPath = ()
        self._entry: KeyPath = ()
        self._entries: dict[KeyPath, int] = {}
        self._header = ""
        self._expects_value = False
        counted = 0
        for token in _TOKEN.finditer(text):
            self._line += text.count("\n", counted, token.start())
            counted = token.start()
            if token["word"]:
                self._word(token["word"], (token["key"] or "")[-1:])
            else:
                self._bracket(token[0])

    def _refuse(self, code: str) -> NoReturn:
        raise MapError([Fault(code, line=self._line)])

    def _word(self, word: str, follower: str) -> None:
        self._dots = self._dots + 1 if follower == "." else 0
        if self._dots > _MAX_DEPTH:
            self._refuse("map-too-deep")
        if len(word) > _MAX_DIGITS and word.lstrip("-")[:1].isdigit():
            self._refuse("map-number-huge")
        if word[0] in "'\"" and not self.open_string_line and not _is_closed(word):
            self.open_string_line = self._line
        name = word.strip("'\"")
        if self._header:
            self._section = self._next_entry((name,)) if self._header == "[[" else (name,)
            self.lines.setdefault((name,), self._line)
            self._header = ""
        elif self._expects_value and not self._depth:
            self._expects_value = False
            if self._key == ("grid",):
                self.first_drawn_line = self._line + (word[3:4] == "\n")
        elif follower and self._depth:
            self.lines.setdefault((*self._entry, name), self._line)
        elif follower:
            self._key = (*self._section, name)
            self.lines.setdefault(self._key, self._line)
            self._expects_value = follower == "="

    def _bracket(self, bracket: str) -> None:
        if bracket in "]}":
            self._depth = max(0, self._depth - 1)
            return
        if bracket == "{":
            self._entry = self._next_entry(self._key) if self._depth else self._key
        elif not self._depth and not self._expects_value:
            self._header = bracket
        self._expects_value = False
        self._depth += len(bracket)
        if self._depth > _MAX_DEPTH:
            self._refuse("map-too-deep")

    def _next_entry(self, key: KeyPath) -> KeyPath:
        number = self._entries[key] = self._entries.get(key, -1) + 1
        self.lines[*key, number] = self._line
        return (*key, number)


def _is_closed(string: str) -> bool:
    quote = string[:3] if string[:3] in ("'''", '"""') else string[0]
    return len(string) >= 2 * len(quote) and string.endswith(quote)
