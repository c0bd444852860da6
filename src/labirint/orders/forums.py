"""What forums and chats put around an order. It is blanked out, so that every word keeps its place."""

import re
from collections.abc import Iterator

from labirint.orders.tokens import Kind, Span, refusal_at
from labirint.orders.vocabulary import ENTRIES

_ANY_MARKUP = re.compile(r"[^a-zа-яё ,.0-9]| \. |[xх][dд]|[0-9](?:[.,]|[ыои]?й|[snrt][tdh]| *$)", re.I)
# What starts and ends a read-back, which may be sent again as it is.
_APPENDED = re.compile(r"\s*+(?:add to the program|добавить к программе):", re.I)
_NOTES = re.compile(r"; (?:(?:left out|не учтено): [“«]|(?:still in force|по-прежнему): ).*")
# A very long one only counts its last steps, which is not "3 more steps" the same way.
_UNTOLD = re.compile(r"(?<= )\. (?:and [0-9, ]{1,7} more steps?|и ещё [0-9 ]{1,7} шаг\w*)")
_QUOTE_TAG = re.compile(r"\[(/?)(?:quote|цитата)\b[^\[\]\n]{0,200}\]", re.I)
_QUOTED = re.compile(
    r"""^[ \t]*>.*
    |^[^\n,.;!\[]{1,60}[ ](?:писал(?:а|\(а\))?|написал(?:а|\(а\))?|wrote|said):(?=\s{0,9}(?:>|\[quote))""",
    re.I | re.M | re.X,
)
_DECORATION = re.compile(r"\[/?[iu]\]|\[b\](?=.{0,999}\[/b\])|\[/b\]|\*\*|^[ \t]*\*(?= )|-ка\b", re.I | re.M)
_NAMES_AND_FACES = re.compile(
    r"""(?<!\w)@\w+(?:[.-]\w+(?=[ ,:]))?
    |[:;=]-?[DPpРр]{1,9}(?!\w)|(?<!\w)[xXхХ][DД]{1,9}(?!\w)|\^_{0,3}\^|(?<!\w)(?:[oO0]_[oO0]|-_-|<3)(?!\w)
    |(?<!\S):(?:smile|grin|wink|lol|sad|cool|roll|joy|thinking|thumbsup|\+1):
    |[:;=]-?\({1,9}(?=\s*+\Z|[ ]++[^\W\d_][^()]*+\Z)|(?<=[а-яё]{2})\({1,9}(?=\s*+\Z)
    |[😀-🙄🙈-🙏🤐-🤗🤞🤠-🤯🥰-🥺🤦🤷🧐🫠-🫥☺☹❤♥👋👌👍👀💪🎉🍀✨✌🚶🏃]+""",
    re.X,
)
# In "@Bob is going north" the name is no address: the step is Bob's.
_OF_ANOTHER = re.compile(
    r"(?<!\w)@\w++[ ](?:is|goes|moves|walks|heads|runs|shoots|\w+[адя][её]т(?:ся)?|ходит|пош[её]л|пошла)\b",
    re.I,
)
_BRACKETS = re.compile(r"\(|(?P<eyes>[:;=]-?)?(?P<mouth>\)+)")
# In Russian one bracket is a smile too, where it cannot be the end of a group.
_RUSSIAN_SMILE = re.compile(r"(?<=[а-яА-ЯёЁ]{2})\)[ \t]*+(?:$|[А-Я][а-я]|(?:иду|на|я|а)\b)", re.M)
_NUMBER = "[0-9]{1,5}"
_TURN = "(?:ход|раунд|turn|round)"
_TURN_NUMBER = rf"""(?:
    (?:(?:мой|my)[ ])?(?:
        (?:шаг|step|move|t|r)[ ]?[№\#]?[ ]?{_NUMBER}[ ]?:
        |{_TURN}[ ]?[№\#]?[ ]?{_NUMBER}[ ]?(?:[:.),–—-](?![0-9])|$)
        |(?:(?:{_TURN}|move)[ ]?)?[№\#][ ]?{_NUMBER}\b[:.)]?
        |{_NUMBER}-?[ыои]?й[ ]{_TURN}\b[:.]?|{_NUMBER}(?:st|nd|rd|th)[ ](?:{_TURN}|move)[ ]?[:,–—-]
        |{_NUMBER}[ ](?:ход|раунд)[ ]?:)
    |\[{_TURN}[ ]{_NUMBER}\]|\({_TURN}[ ]{_NUMBER}\))"""
_LIST_NUMBER = rf"(?P<listed>(?P<step>(?:шаг|step|move)[ ]?)?{_NUMBER}[.)])(?![0-9])(?=[ \t]*\S)"
_FLAGS = re.I | re.M | re.X
_LISTS = tuple(
    re.compile(rf"{before}(?P<mark>{_TURN_NUMBER}|{_LIST_NUMBER})", _FLAGS)
    for before in (r"^[ \t]*+", r"(?<!\S)")
)
_LONE_NUMBER = re.compile(rf"(?:^|(?<=[,.!:;]))[ \t]*+(?P<mark>{_TURN_NUMBER})", _FLAGS)
_DIGITS = re.compile("[0-9]+")


def without_markup(text: str, left_out: list[Span]) -> str:
    """The text at the same length. What a player should be told was left out is added to `left_out`."""
    if not _ANY_MARKUP.search(text):
        return text
    text = _blanked(text, [match.span() for match in _NOTES.finditer(text)])
    if untold := _UNTOLD.search(text):
        raise refusal_at("order-repeat-what", text, *untold.span())
    if appended := _APPENDED.match(text):
        text = _blanked(text, [appended.span()], "+")
    said = [match.span() for match in _QUOTED.finditer(text)] if ">" in text or "[" in text else []
    said += _quotations(text) if "[" in text else ()
    # A quotation parts what is before it from what is after.
    text = _blanked(text, said, "\n")
    text = _blanked(text, [match.span() for match in _DECORATION.finditer(text)])
    if "@" in text and (another := _OF_ANOTHER.search(text)):
        raise refusal_at("order-remark", text, *another.span())
    for find in (_names_and_faces, _smiles):
        spans = list(find(text))
        text = _blanked(text, spans)
        said += spans
    if _DIGITS.search(text):
        numbers = _turn_numbers(text)
        text = _blanked(text, numbers, ".")
        # The numbers of a list need no mention.
        said += numbers if len(numbers) == 1 else ()
    left_out += said
    return text


def _blanked(text: str, spans: list[Span], mark: str = " ") -> str:
    if not spans:
        return text
    parts = []
    place = 0
    for start, end in sorted(spans):
        if end > place:
            start = max(start, place)
            parts += [text[place:start], mark.ljust(end - start)]
            place = end
    return "".join(parts) + text[place:]


def _quotations(text: str) -> Iterator[Span]:
    opened: list[re.Match[str]] = []
    for tag in _QUOTE_TAG.finditer(text):
        if not tag[1]:
            opened.append(tag)
        elif not opened:
            raise refusal_at("order-bracket", text, *tag.span())
        else:
            yield opened.pop().start(), tag.end()
    if opened:
        raise refusal_at("order-bracket", text, *opened[0].span())


def _names_and_faces(text: str) -> Iterator[Span]:
    return (match.span() for match in _NAMES_AND_FACES.finditer(text))


def _smiles(text: str) -> Iterator[Span]:
    """Closing brackets that close nothing, and look like a smile."""
    depth = 0
    for match in _BRACKETS.finditer(text):
        mouth = len(match["mouth"] or "")
        if not mouth:
            depth += 1
        elif depth:
            depth = max(depth - mouth, 0)
        elif match["eyes"] or mouth > 1 or _RUSSIAN_SMILE.match(text, match.start()):
            yield match.span()


def _turn_numbers(text: str) -> list[Span]:
    """One turn's number, or a list that counts up and starts the order, a line or what follows a colon."""
    for marks in _LISTS:
        found = list(marks.finditer(text))
        numbers = [int(_DIGITS.findall(mark["mark"])[0]) for mark in found]
        if len(found) > 1 and numbers == list(range(numbers[0], numbers[0] + len(found))):
            before = text[: found[0].start()].rstrip(" ")
            if not before.strip() or _is_greeting(before) or (numbers[0] == 1 and before[-1] in ":+\n"):
                # "Move 2. Move 3." is no list.
                return [] if found[0]["step"] and numbers[0] > 1 else [mark.span("mark") for mark in found]
    if first := _LISTS[1].match(text, len(text) - len(text.lstrip())):
        return [] if first["step"] and _DIGITS.findall(first[0]) != ["1"] else [first.span("mark")]
    # Between two steps, a turn's number would say when the second is played.
    lone = _LONE_NUMBER.search(text)
    is_aside = lone and (_is_greeting(text[: lone.start()]) or not text[lone.end() :].strip())
    return [lone.span("mark")] if lone and is_aside else []


def _is_greeting(text: str) -> bool:
    phrases = (" ".join(phrase.split()) for phrase in re.split("[,.!:;\n]", text.lower().replace("ё", "е")))
    return all(
        not phrase or (phrase in ENTRIES and ENTRIES[phrase].kind is Kind.FILLER) for phrase in phrases
    )
