"""Lines from a pipe or a file, however it was saved."""

import codecs
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper

from labirint.orders import MAX_CHARACTERS

# Enough for any line that can be played. A longer one is cut, and still refused for its length.
_LONGEST_LINE = 2 * MAX_CHARACTERS
_WIDE_ENCODINGS = ("utf-16-le", "utf-16-be")


def piped_lines(source: BufferedReader) -> Iterator[str]:
    """Bytes that cannot be decoded come as U+FFFD, which the desk refuses."""
    text = TextIOWrapper(source, encoding=_encoding_of(source.peek()), errors="replace")
    while line := text.readline(_LONGEST_LINE):
        rest = line
        is_cut = False
        while rest and not rest.endswith("\n"):
            rest = text.readline(_LONGEST_LINE)
            is_cut = is_cut or bool(rest.strip())
        # Without the mark, a line padded with spaces would be played with its end cut off.
        yield f"{line}…" if is_cut else line


def _encoding_of(start: bytes) -> str:
    """Windows PowerShell and Notepad write UTF-16, with a byte order mark."""
    for encoding in _WIDE_ENCODINGS:
        has_mark = start.startswith(codecs.encode("\ufeff", encoding))
        if has_mark and any(sign.encode(encoding) in start for sign in ":/\n"):
            return encoding
    return "utf-8"
