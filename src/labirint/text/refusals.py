"""A refused order in words, for where its text cannot be selected: the cause, the place and the mending."""

from labirint.errors import LabirintError, OrderError
from labirint.text.catalogue import explain, say

_CONTEXT = 30
_LONGEST_SHOWN = 200


def describe_refusal(language: str, error: LabirintError, text: str) -> list[str]:
    lines = [explain(language, error)]
    if not isinstance(error, OrderError) or error.start is None or error.end is None:
        return lines
    if text[error.start : error.end].strip() != text.strip():
        place = _marked_line(text, error.start, error.end)
        if "\n" in text.strip():
            number = text.count("\n", 0, error.start) + 1
            lines.append(say(language, "refusal-line", number=str(number), place=place))
        else:
            lines.append(say(language, "refusal-place", place=place))
    if error.suggestion and error.suggestion not in lines[0] and len(error.suggestion) <= _LONGEST_SHOWN:
        lines.append(say(language, "refusal-mended", order=_printable(error.suggestion)))
    return lines


def _marked_line(text: str, start: int, end: int) -> str:
    before = text[:start].rpartition("\n")[2]
    fault, line_break, _ = text[start:end].partition("\n")
    after = "" if line_break else text[end:].partition("\n")[0]
    lead = "…" * (len(before) > _CONTEXT) + before[-_CONTEXT:]
    return _printable(f"{lead}►{_cut(fault)}◄{_cut(after)}").strip()


def _cut(text: str) -> str:
    return text[:_CONTEXT] + "…" * (len(text) > _CONTEXT)


def _printable(text: str) -> str:
    return "".join(sign if sign.isprintable() or sign == "\n" else " " for sign in text)
