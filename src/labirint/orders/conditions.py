"""How people name a condition, after "if" and after "until".

These are patterns of words, not of their kinds: "I can" and "I can't" differ in words that mean nothing
elsewhere. A pattern's words are spelt as the vocabulary spells them, and each ends with `_`.
"""

import re
from functools import cache

from labirint.orders.tokens import NO_TOKEN, Kind, Token, refusal

STARTS = frozenset({"if", "until", "till", "til", "untill", "while", "as", "all", "to", "in"}) | frozenset(
    {"если", "ежели", "до", "пока", "покуда", "вплоть", "в", "и", "сколько", "насколько"}
)

_MOST_WORDS = 12
_I = "(?:(?:i|you|we|ive|youve)_(?:have_)?)?"
_I_AM = "(?:(?:im|youre|(?:i|you|we)_(?:am|are|was|were|get|got))_)?"
_IT = "(?:(?:it|that|this|the_way|the_move)_)"
_THERE_IS = "(?:(?:theres|its|thats|(?:there|it|that)_(?:is|was))_)?"
_A = "(?:(?:a|an|the|any|another|some)_)?(?:(?:next|first|nearest)_)?"
_REACH = f"""(?: {_I} (?:reach|reached|hit|meet|find|found|(?:get|got|come)_to|(?:step|stand|land)_on)_
    | {_I_AM} (?:standing_)? (?:on|at)_ | {_THERE_IS})"""
_WALL = "(?:wall|walls|dead_end|obstacle)_"
_FORK = "(?:fork|junction|crossroads|intersection|crossing|branch)_"
_SOMEONE = "(?:someone|somebody|anyone|anybody|(?:a|another|any)_player)_"
_BEAST = f"{_A} beasts?_"
_NEAR = "(?:near|nearby|close|close_by|around)_"
_ENGLISH = {
    "wall": f"""(?: {_REACH} | {_I} (?:bump|bumped|run|ran|walk|crash)_into_ | {_I} bump_) {_A} {_WALL}
        | {_A} {_WALL} (?:is_(?:hit|reached)|stops_me|blocks_(?:me|the_way))_
        | (?: {_I_AM} | its_ | thats_ | {_IT} is_) (?:blocked|stuck)_ | {_I} bump(?:ed)?_(?:into_something_)?
        | {_I} hit_something_ | {_IT} (?:fails|doesnt_work|does_not_work)_
        | {_I} (?:cant|cannot|can_not)_ (?:pass_|get_through_|(?:go|move)_(?:on_|(?:any_)?f[ua]rther_)
            |(?:(?:go|move)_)?any_?more_|move_)?""",
    "passed": f"""{_I} (?:pass|passed|(?:get|got)_through|succeed|(?:make|made)_it(?:_through)?)_
        | {_IT} (?:works|worked|succeeds)_ | successful_""",
    "find": f"""{_I} (?:find|found|pick_up)_ (?:(?:something|anything)_ | {_A} (?:loot|items?|treasure)_)?
        | {_THERE_IS} a_find_ | (?:something|anything)_is_found_""",
    "volcano": f"{_REACH} {_A} (?:volcano|orodruin|mount_doom)_",
    "sight": f"""{_I} (?:can_)? (?:see|saw|spot|notice|meet)_ {_SOMEONE} | sight_
        | {_SOMEONE} (?:is_(?:visible|in_sight|seen)|appears|shows_up)_""",
    "beast": f"""{_THERE_IS} {_BEAST} (?:(?:is|are|comes|gets)_)? {_NEAR} | {_THERE_IS} {_BEAST}
        | {_I} (?:sense|hear|smell|feel)_ {_BEAST} (?:{_NEAR})? | {_I_AM} near_ {_BEAST}""",
    "hurt": f"{_I_AM} (?:hurt|wounded|injured|damaged)_ | {_I} (?:take_damage|los[et]_a_life)_",
    "fork": f"{_REACH} {_A} {_FORK}",
}

_ASIDE = "(?:(?:я|мы|меня|там|тут|здесь|вдруг|опять|снова|же|тоже|и|будет|есть|окажется)_)*"
_STENA = "(?:стен(?:к|очк)?[аыиуе]|тупика?|препятстви[ея]|преград[аыу])_"
_BUMP = "(?:упрусь|упремся|уперся|уперлась|врежусь|врезался|врезалась|уткнусь|ударюсь|стукнусь)_"
_COME = (
    "(?:(?:дойду|доберусь)_до|(?:попаду|приду|выйду|встану|наткнусь|окажусь|стою)_(?:на|в|к)|найду|встречу)_"
)
_WORKS = "(?:получится|получилось|выйдет|вышло|удастся|удалось|смогу|смог|смогла)_(?:пройти_)?"
_PASS = "(?:пройду|прошел|прошла|прошли|пройдем|пустит|пустят)_"
_ANY = "(?:_-_|_)(?:то|нибудь|либо)_"
_WHOM = f"(?:кого(?:{_ANY}|_)|(?:другого_)?игрока_)"
_WHAT = f"(?:(?:что|чего)(?:{_ANY}|_))"
_SEE = "(?:у?вижу|увидел|увидела|замечу|встречу|видно)_"
_FIND = "(?:найду|нашел|нашла|найдем|найдется|подберу)_"
_CLOSE = "(?:рядом|близко|поблизости|неподалеку)_"
_SENSE = "(?:почую|чую|учую|услышу|слышу|почувствую)_"
_RAZVILKA = "(?:развилк[аиуе]|перекрест(?:ок|ка|ке)|разветвлени[ея])_"
_VULKAN = "(?:вулкан[аеу]?|ородруин[аеу]?)_"


def _russian(no: str) -> dict[str, str]:
    """«Пока» wants a «не» before the verb, and «если» does not."""
    no = f"{no} {_ASIDE}"
    return {
        "wall": f"{no} (?: {_BUMP} (?:(?:в|об?)_{_STENA})? | (?:{_COME}|наткнусь_на_)? {_STENA})",
        "passed": f"{no} (?: {_PASS} | {_WORKS})",
        "find": f"{_WHAT}? {no} {_FIND} (?:{_WHAT}|клад_|сокровище_)? | {no} находка_",
        "volcano": f"{no} (?:{_COME}|на_)? {_VULKAN}",
        "sight": f"""{_WHOM} {no} {_SEE} | {no} {_SEE} {_WHOM}
            | кто{_ANY} {no} (?:виден|появится|покажется)_ | {no} (?:виден|появится|покажется)_кто{_ANY}""",
        "beast": f"""(?:{_CLOSE})? {no} (?:{_SENSE}|появится_)? (?:{_CLOSE})? звер[ьяи]_ (?:{_CLOSE})?
            | зверь_ {no} {_CLOSE}""",
        "hurt": f"{no} (?:ран(?:ят|ит|ило|или|ен|ена|ение)|поранюсь|потеряю_жизнь|получу_урон)_",
        "fork": f"{no} (?:{_COME}|на_)? {_RAZVILKA}",
    }


_RUSSIAN_NOUNS = {
    "wall": f"""{_STENA} | упора_(?:в_{_STENA})? | конца_
        | удара_(?:в|об?)_{_STENA} | столкновения_со_стеной_""",
    "passed": "(?:удачного|успешного)_(?:шага|хода)_",
    "find": "находки_",
    "volcano": _VULKAN,
    "sight": f"появления_{_WHOM} | встречи_с_(?:кем{_ANY}|игроком_)",
    "beast": f"(?:появления_)?зверя_(?:{_CLOSE})? | встречи_со_зверем_",
    "hurt": "(?:ранения|раны|урона)_",
    "fork": _RAZVILKA,
}
_NOUN_AFTER = "(?:(?:сам|перв|ближайш|следующ)(?:ой|ого|ей|его)_)*"
_POKA = f"(?:до_тех_пор_(?:,_)?)?(?:пока|покуда)_{_ASIDE}"
_IF_WALL = (
    f"(?:если|ежели)_{_ASIDE} (?: не_(?:{_PASS}|{_WORKS}) | (?:нельзя|не_могу)_(?:пройти_)? | не_пройти_)"
)
_UNTIL_WALL = f"""all_the_way_(?:to_{_A}(?:{_WALL}|end_))? | (?:until|till|to)_the_end_ | to_{_A}{_WALL}
    | as_(?:far|long)_as_(?:possible_|{_I}can_(?:go_)?|it_goes_|{_A}{_WALL})
    | while_(?:{_I}can_|possible_|{_THERE_IS}no_{_WALL})
    | {_POKA} (?:(?:можно|могу|получается)_(?:идти_)? | идется_ | нет_{_STENA} | {_STENA}нет_ | проход_)
    | (?:на)?сколько_(?:можно|возможно|получится|смогу)_"""
# "If I can't go west" does not end at "can't".
_OPEN_ENDED = frozenset({"can", "cant", "cannot", "not", "move", "могу", "смогу", "нельзя", "можно"})
_BREAKS = frozenset({Kind.COMMA, Kind.AND, Kind.THEN, Kind.COLON, Kind.LINE, Kind.CLOSE})
_GOING = frozenset({Kind.WAY, Kind.LETTER, Kind.RUN, Kind.CLOSE, Kind.BACK, Kind.SAME, Kind.FOLLOW})


@cache
def _wordings() -> re.Pattern[str]:
    """Compiled on first use, since most orders have no condition."""
    groups = {}
    if_so, until_so = _russian(""), _russian("не_")
    for name, english in _ENGLISH.items():
        noun = f"{_NOUN_AFTER} (?:{_RUSSIAN_NOUNS[name]})"
        groups[
            f"when_{name}"
        ] = f"""(?:if|in_case(?:_of)?)_ (?:(?:also|still)_)? (?:{english}) (?:(?:again|too)_)?
            | (?:если|ежели)_ {_ASIDE} (?:{if_so[name]}) | в_случае_ {noun}"""
        groups[f"until_{name}"] = f"""(?:untill?|till?)_ (?:{english})
            | (?:и_так_(?:,_)?)? (?: {_POKA} (?:{until_so[name]}) | (?:вплоть_)?до_ {noun})"""
    groups["when_wall"] += f"| {_IF_WALL}"
    groups["until_wall"] += f"| {_UNTIL_WALL}"
    groups["until_sight"] += f"| {_POKA} никого_не_ {_SEE}"
    groups["until_fork"] += f"| (?:all_the_way_)?to_{_A}{_FORK}"
    groups["until_volcano"] += f"| all_the_way_to_{_A}volcano_"
    return re.compile("|".join(f"(?P<{name}>{source})" for name, source in groups.items()), re.VERBOSE)


def condition_at(pieces: list[Token], place: int) -> tuple[Token, int] | None:
    """The longest condition that starts here, as a WHEN or an UNTIL, and how many pieces make it."""
    first = pieces[place]
    following = pieces[place : place + _MOST_WORDS + 1]
    if len(following) < 2 or not _may_start(pieces[place - 1] if place else NO_TOKEN, first, following[1]):
        return None
    words = [f"{piece.word}_" for piece in following]
    for length in range(min(len(following), _MOST_WORDS), 1, -1):
        if (match := _wordings().fullmatch("".join(words[:length]))) and match.lastgroup:
            last, after = following[length - 1], [*following, NO_TOKEN][length]
            if last.word in _OPEN_ENDED and after.kind not in _BREAKS and after.word != "то":
                raise refusal("order-condition", [first, after])
            kind, _, name = match.lastgroup.partition("_")
            return Token(Kind[kind.upper()], first.source, first.start, last.end, "", name), length
    return None


def _may_start(before: Token, first: Token, second: Token) -> bool:
    """These small words mostly start something else."""
    if first.word in ("in", "в", "и"):
        return second.word in ("case", "случае", "так")
    return first.word != "to" or before.kind in _GOING or before.word in ("corridor", "passage", "way")
