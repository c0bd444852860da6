"""Looking a word up, whatever its case, ending or alphabet."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import product
from typing import Any, NamedTuple

from labirint.board import DIRECTIONS, Direction
from labirint.errors import OrderError
from labirint.orders import english, russian
from labirint.orders.tokens import Kind, Token, refusal

LATIN_LETTERS = dict(zip("nesw", DIRECTIONS, strict=True))
CYRILLIC_LETTERS = dict(zip("свюз", DIRECTIONS, strict=True))

# The value of a filler that is a greeting or small talk, which the read-back owns up to leaving out.
TALK = "talk"

_LONGEST_WORD = 30
_TO_CYRILLIC = str.maketrans("abcehkmoptxyë", "авсенкмортхуе")
_TO_LATIN = str.maketrans("авсенкмортхуѕі", "abcehkmoptxysi")
_KEYS = ("qwertyuiopasdfghjklzxcvbnm", "йцукенгшщзфывапролдячсмить")
_OTHER_LAYOUT = str.maketrans(_KEYS[0] + _KEYS[1], _KEYS[1] + _KEYS[0])
_ALPHABETS = (_KEYS[0], _KEYS[1] + "хъжэбю")
_CYRILLIC = re.compile("[а-яА-Я]")
_SHORTEST_STEM = 4
_STEMMED = frozenset(
    {Kind.GO, Kind.SHOOT, Kind.STRIKE, Kind.TOSS, Kind.DROP, Kind.LEAVE, Kind.DISCARD, Kind.BLAST}
    | {Kind.DESTROY, Kind.USE, Kind.EXPLORE, Kind.AXE, Kind.WALL, Kind.VOLCANO, Kind.STOP, Kind.FIND}
)
# «Иду на север, взорвав стену» tells things out of order, so a gerund is not read as its verb.
_GERUND_ENDINGS = ("я", "в", "вши", "ясь", "вшись")
# «Я стрелял» and «стреляют» tell what went on, or what others do. «Побежала» sets off now.
_TELLING_FORM = re.compile("(?:(?!по).*[ая]л[аи]?|.*(?:[еи]шь|[уюя]т))(?:ся|сь)?")


class Entry(NamedTuple):
    word: str
    kind: Kind
    value: Any = None


def _forms(listing: str) -> Iterator[str]:
    for template in listing.replace("|", " ").split():
        parts = [part.split(",") for part in re.split("[{}]", template.replace("_", " "))]
        yield from map("".join, product(*parts))


def _listings() -> Iterator[tuple[str, Kind, Any]]:
    for language in (english, russian):
        yield from ((listing, kind, None) for kind, listing in language.WORDS.items())
        yield from ((listing, Kind.UNCLEAR, code) for code, listing in language.UNCLEAR.items())
        yield language.TALK, Kind.FILLER, TALK
        yield language.LETTER_WORDS, Kind.UNCLEAR, "order-word-or-letters"
        for way in DIRECTIONS:
            yield f"{language.COMPASS_WAYS[way]} {language.PAGE_WAYS[way]}", Kind.WAY, (way,)
            yield language.SIDES[way], Kind.SIDE, (way,)
        for numbers, kind, first, step in (
            (language.NUMBERS, Kind.NUMBER, 0, 1),
            (language.TENS, Kind.NUMBER, 20, 10),
            (language.HUNDREDS, Kind.NUMBER, 100, 100),
            (language.REPEATS, Kind.COUNT, 1, 1),
        ):
            yield from ((listing, kind, first + step * n) for n, listing in enumerate(numbers.split()))


ENTRIES = {form: Entry(form, kind, value) for listing, kind, value in _listings() for form in _forms(listing)}
# By their pieces, of which a hyphen is one.
PHRASES = {form.replace("-", " - "): entry for form, entry in ENTRIES.items() if " " in form or "-" in form}
PHRASE_STARTS = frozenset(form[: gap.start()] for form in PHRASES for gap in re.finditer(" ", form))
PAGE_WORDS = frozenset(_forms(" ".join(english.PAGE_WAYS + russian.PAGE_WAYS)))


def own_phrases(*listings: tuple[str, Kind, Any]) -> dict[str, list[Entry]]:
    """A game's own words, by their first word and the longest first."""
    entries = [Entry(form, kind, value) for listing, kind, value in listings for form in _forms(listing)]
    by_first: dict[str, list[Entry]] = {}
    for entry in sorted(entries, key=lambda entry: -len(entry.word)):
        by_first.setdefault(entry.word.partition(" ")[0], []).append(entry)
    return by_first


def has_cyrillic(text: str) -> bool:
    return _CYRILLIC.search(text) is not None


def spelling(typed: str, in_russian: bool) -> str:
    """The word as the vocabulary would spell it. In a Russian order "Ha" and "B" are «на» and «в»."""
    word = typed.lower().replace("ё", "е")
    if word in ENTRIES or len(word) > _LONGEST_WORD:
        return word
    cyrillic, latin = word.translate(_TO_CYRILLIC), word.translate(_TO_LATIN)
    if word.isascii():
        is_russian = cyrillic in ENTRIES or _ways(cyrillic, CYRILLIC_LETTERS)
        return cyrillic if is_russian and (in_russian or "c" in word) else word.replace("'", "")
    if cyrillic not in ENTRIES and (latin in ENTRIES or _ways(latin, LATIN_LETTERS)):
        # A word all in Cyrillic is not English by chance: «ох» is not "ox", nor «ах» an axe.
        return latin if len(word) == 1 or re.search("[a-z]", word) else word
    return cyrillic


def look_up(word: str) -> Entry | None:
    """Only words as they are listed, and runs of direction letters."""
    if word in ENTRIES:
        return ENTRIES[word]
    ways = _ways(word, LATIN_LETTERS) or _ways(word.replace("c", "с"), CYRILLIC_LETTERS)
    return Entry(word, Kind.RUN if len(ways) > 1 else Kind.LETTER, ways) if ways else None


def _ways(word: str, letters: dict[str, Direction]) -> tuple[Direction, ...]:
    return () if word.strip("".join(letters)) else tuple(map(letters.__getitem__, word))


def look_up_stem(word: str) -> Entry | None:
    """A Russian verb or thing with an ending that is not listed."""
    if len(word) > _LONGEST_WORD or not has_cyrillic(word):
        return None
    if word.endswith(_GERUND_ENDINGS) and not word.endswith(("ться", "тся", "мся", "йся", "лся")):
        return None
    stem, kinds = _stems()
    kind = kinds.get(stem(word))
    if kind not in _STEMMED:
        return None
    return Entry(word, Kind.UNCLEAR, "order-remark") if _TELLING_FORM.fullmatch(word) else Entry(word, kind)


@cache
def _stems() -> tuple[Callable[[str], str], dict[str, Kind]]:
    # The package loads every language that it has, so it is imported only when the lists fall short.
    from snowballstemmer.russian_stemmer import RussianStemmer  # type: ignore[import-untyped]

    # A stemmer keeps state while it works, so threads cannot share one.
    stem = lru_cache(maxsize=1024)(lambda word: str(RussianStemmer().stemWord(word)))
    kinds: dict[str, Kind] = {}
    for word, kind, _ in ENTRIES.values():
        if not word.isascii() and " " not in word and len(root := stem(word)) >= _SHORTEST_STEM:
            kinds[root] = kind if kinds.get(root, kind) is kind else Kind.UNCLEAR
    return stem, kinds


def unknown(token: Token) -> OrderError:
    """The refusal of a word, with the known word that it is likely a slip for."""
    guess = _likeliest(token.word) if 2 < len(token.word) <= _LONGEST_WORD else None
    return refusal("order-unknown-like", token, guess=guess) if guess else refusal("order-unknown", token)


@lru_cache(maxsize=256)
def _likeliest(word: str) -> str | None:
    retyped = word.translate(_OTHER_LAYOUT)
    if retyped in ENTRIES:
        return retyped
    slips = set(_slips(word))
    near = [entry for form, entry in ENTRIES.items() if form in slips and entry.kind is not Kind.UNCLEAR]
    # A direction is the commonest word, and swapped letters are the commonest slip.
    ways = [entry for entry in near if entry.kind is Kind.WAY]
    near = ways or [entry for entry in near if entry.word[:2] in (word[:2], word[1::-1])]
    near = [entry for entry in near if sorted(entry.word) == sorted(word)] or near
    # "Nouth" is as near to north as to south.
    return near[0].word if len({entry[1:] for entry in near}) == 1 else None


def _slips(word: str) -> Iterator[str]:
    """Every word that is one letter, or one swap of neighbours, away."""
    for place in range(len(word) + 1):
        head, tail = word[:place], word[place:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in _ALPHABETS[has_cyrillic(word)]:
            yield head + letter + tail
            yield head + letter + tail[1:]
