"""Undoing what forums, chats and word processors do to a pasted map. Every line keeps its number."""

import re

from labirint.maps.foreign import find_maze
from labirint.maps.lookalikes import in_latin

_LINE_END = re.compile("\r\r?\n|[\r\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad\x1a]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_FENCE_OPENS = re.compile(
    r"^[ \t]*+(?:```+(?:\w+$)?|~~~+\w*$|\[code(?:=\w*)?\]|<pre>(?:<code>)?)", re.I | re.M
)
_FENCE_AFTER_TALK = re.compile(r"```+(?:\w+$)?|\[code(?:=\w*)?\]|<pre>(?:<code>)?", re.I | re.M)
_FENCE_BEFORE_TALK = re.compile(r"```|\[/code\]|(?:</code>)?</pre>", re.I)
_MAP_KEY = re.compile(r"""^[ \t]*+["']?(?:format|game|grid)["']?[ \t]*+=""", re.I | re.M)
_KEY = re.compile(r"""^[ \t]*+["']?[\w.]++["']?[ \t]*+=(?![()])""", re.M)
_CAPITAL_IN_KEY = re.compile(r"(?<!\w)[a-z_]*+[A-Z]\w*+[ \t]*+[=.\]]|True|False")
_FENCE_CLOSES = re.compile(r"(?:```|~~~|\[/code\]|(?:</code>)?</pre>)[ \t]*+$", re.I | re.M)
_QUOTED_LINE = re.compile(r"^> ?", re.M)
_UNQUOTED_LINE = re.compile(r"^[^>\n]", re.M)

# A string or a comment as TOML has them. One left open runs to its end, so that a search never starts over.
STRING_OR_COMMENT = (
    r"'''.*?(?:'{3,5}|\Z)"
    r'|"""(?:[^"\\]|\\.|"(?!""))*+(?:"{3,5})?'
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+"
)
_CURLY_TRIPLE = re.compile(r"""^([ \t]*+(?:grid *= *)?)(?:['‘’‚′]{3}|["“”„″]{3})""", re.I | re.M)
_PIECE = re.compile(
    rf"""{STRING_OR_COMMENT}|(?P<curly>[“”„][^“”"\n]*+[“”"]?|«[^»\n]*+»?|[‘’][^‘’'\n]*+[‘’']?)"""
    r"|(?P<key>[A-Za-zА-я_]++(?=[ \t]*+[=.\]])|True|False)|(?P<bare>[A-Za-zА-я_]++)",
    re.S,
)


def unwrapped(text: str) -> str:
    """Without quoting, fences and odd spaces."""
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))
    if not _UNQUOTED_LINE.search(text):
        text = _QUOTED_LINE.sub("", text)
    return _unfenced(text)


def has_keys(text: str) -> bool:
    """Whether it is meant as a map's file, not as a bare drawing."""
    return bool(_MAP_KEY.search(text))


def tidy(text: str) -> str:
    text = unwrapped(text)
    if text.isascii() and not _CAPITAL_IN_KEY.search(text):
        return text
    text = _CURLY_TRIPLE.sub(lambda triple: triple[0] if triple[0].isascii() else triple[1] + "'''", text)
    return _PIECE.sub(_mended, text)


def _unfenced(text: str) -> str:
    """What is inside a code block, less the talk before and after it."""
    for opening in filter(None, (_FENCE_OPENS.search(text), _opening_after_talk(text))):
        closing = _FENCE_CLOSES.search(text, opening.end()) or _FENCE_BEFORE_TALK.search(text, opening.end())
        inside = text[opening.end() : closing.start() if closing else None]
        if "grid" in inside.lower() or (not has_keys(text) and find_maze(inside)):
            return "\n" * text.count("\n", 0, opening.start()) + inside
    return text


def _opening_after_talk(text: str) -> re.Match[str] | None:
    """One in a map's own comment or title opens nothing."""
    if not (opening := _FENCE_AFTER_TALK.search(text)):
        return None
    talk = text[: opening.start()]
    return None if _KEY.search(talk) or talk.rpartition("\n")[2].lstrip().startswith("#") else opening


def _mended(piece: re.Match[str]) -> str:
    if curly := piece["curly"]:
        is_closed = len(curly) > 1 and curly[-1] in "“”\"»‘’'"
        return f'"{curly[1:-1]}"' if is_closed else curly
    if piece["key"]:
        return in_latin(piece[0]).lower()
    return in_latin(piece[0]) if piece["bare"] else piece[0]
