"""The clauses that a phrase is made of, as patterns of word kinds."""

from enum import Enum, auto
from typing import NamedTuple

from labirint.errors import OrderError
from labirint.orders.tokens import Kind, Token, pattern, refusal, shape_of


class Deed(Enum):
    NOTHING = auto()
    GO = auto()
    COUNT = auto()
    MOVE = auto()
    BRACKET = auto()
    REFERENCE = auto()
    AGAIN = auto()
    FOLLOW = auto()
    UNTIL = auto()
    BRANCHES = auto()
    SHOT = auto()
    BLOW = auto()
    NO_BLOW = auto()
    BOMB = auto()
    WAIT = auto()
    THROW = auto()
    DROP = auto()
    OWN = auto()
    STOPS = auto()
    THREE_STOPS = auto()


class Clause(NamedTuple):
    deed: Deed
    tokens: list[Token]


_ONE = "[WAY LETTER]"
_ANY = "[WAY LETTER RUN SIDE]"
_NEGATION = "[NO NOT]"
_FOE = "[BEAST TARGET]"
_AIM = f"(?: {_FOE}? {_ONE} | {_FOE} SIDE)"
_ARCHERY = "(?: WITH? [ARROW ARROWS BOW])"
_SHOOT = f"""(?: {_ARCHERY}? SHOOT{{1,2}} COUNT? {_ARCHERY}{{0,2}}
    | [USE STRIKE] COUNT? {_ARCHERY}{{1,2}} SHOOT?)"""
_STRIKE = "(?: (?: WITH? AXE) STRIKE | STRIKE{1,2} (?: WITH? AXE)? | USE WITH? AXE STRIKE?)"
_BLAST = """(?: (?: WITH? BOMB)? BLAST (?: COUNT? WITH? BOMB)? | [TOSS DROP USE] COUNT? BOMB BLAST?
    | DESTROY WITH? BOMB | BOMB DESTROY?)"""
_BLASTED = "[WALL TARGET]"
_THING = "(?: ALL? COUNT? [ARROW ARROWS AXE RING])"
_THINGS = f"(?: {_THING} (?: LIST? {_THING} (?! {_ONE})){{0,5}})"
_PUTTING = "[DROP LEAVE TOSS DISCARD]"
_CAUSE = """(?: IF? (?: (?: [STRIKE GO BUMP]? WITH? [WALL VOLCANO TARGET]) | FIND{1,2} | DEATH | SIGHT{1,2}
    | GO? HURT | BUMP? WITH? NEAR? BEAST NEAR?) | WHEN [FIND SIGHT NEAR]?)"""
_CAUSES = f"(?: {_CAUSE} (?: LIST {_CAUSE}){{0,6}})"
_STOPPING = f"(?: WITH? {_NEGATION}? STOP | CONTINUE)"
_PHRASE_START = "(?<! [^ COMMA AND THEN COLON OPEN])"
_POINTER = "[BACK SAME THERE]"
_BRANCH = (
    "(?: WHEN [COMMA COLON THEN]{0,2} [WAY LETTER RUN COUNT GO SHOOT STRIKE BLAST BOMB WAIT TOSS DROP OPEN])"
)
_A_TURN = "(?: GO (?= COUNT? $))"
_ANSWER = "[YES NO]"
# A direction after these could be where to throw, or where not to strike.
_NOT_AIMED = "(?! [WAY SIDE])"

# The first pattern that fits is taken.
_CLAUSES = (
    (Deed.MOVE, "[WAY LETTER RUN] (?! [WALL CORRIDOR BACK SAME THERE])"),
    (Deed.BRACKET, "BRACKET"),
    (Deed.BRANCHES, "BRANCHES"),
    (Deed.UNTIL, "UNTIL"),
    (Deed.OWN, "OWN"),
    (
        Deed.FOLLOW,
        f"""[WAY LETTER BACK SAME] CORRIDOR (?! {_ANY})
        | (?> FOLLOW CORRIDOR? | CORRIDOR) (?> GO? [WAY LETTER BACK SAME] | (?! {_ANY}))""",
    ),
    (Deed.REFERENCE, f"{_POINTER} (?! {_ANY} | {_POINTER})"),
    (Deed.THREE_STOPS, f"STOP? {_ANSWER} SLASH {_ANSWER} SLASH {_ANSWER}"),
    (Deed.STOPS, f"STOP {_CAUSE} {_ANSWER} $ | {_STOPPING} {_CAUSES} | {_CAUSES} {_STOPPING}"),
    (Deed.NO_BLOW, "WITH? NO (?: AXE STRIKE $ | AXE | STRIKE AXE?  (?! WAY|LETTER))"),
    (
        Deed.NO_BLOW,
        f"""(?> {_NEGATION} (?: [STRIKE STRIKING USE] WITH? AXE | STRIKE | STRIKING)
        | AXE NOT [STRIKE STRIKING USE]) (?! {_ANY})""",
    ),
    (Deed.SHOT, f"(?: {_SHOOT} | ARROW | BOW) {_AIM} {_FOE}? (?: {_ARCHERY} (?! {_ANY}|SHOOT))?"),
    (Deed.SHOT, f"[STRIKE USE] {_FOE}? {_ONE} {_ARCHERY} (?! {_ANY}|SHOOT)"),
    (Deed.BLOW, f"(?: {_STRIKE} | AXE) {_AIM} {_FOE}? (?: WITH? AXE (?! {_ANY}|STRIKE|NOT))?"),
    (Deed.BLOW, f"USE {_FOE}? {_ONE} WITH? AXE (?! {_ANY})"),
    (
        Deed.BOMB,
        f"""(?: {_BLAST} {_BLASTED}? (?: WITH? BOMB)? [WAY LETTER SIDE] {_BLASTED}?
        | DESTROY (?: {_BLASTED} (?: WITH? BOMB)? [WAY LETTER SIDE] | [WAY LETTER SIDE] {_BLASTED}))
        (?: WITH? BOMB (?! {_ANY}|{_BLASTED}))?""",
    ),
    (
        Deed.THROW,
        f"""(?> [TOSS DROP DISCARD DESTROY] (?: RING VOLCANO | VOLCANO RING) | VOLCANO TOSS RING?
        | RING (?: TOSS VOLCANO? | VOLCANO TOSS?) | [TOSS DESTROY] RING | TOSS VOLCANO | TOSS (?= $|GO))
        (?! GROUND|LIST|ARROW|ARROWS) {_NOT_AIMED}""",
    ),
    (
        Deed.DROP,
        f"""(?! TOSS {_THINGS} LETTER)
        (?> GROUND? {_PUTTING} GROUND? {_THINGS} GROUND{{0,2}} | [DROP LEAVE] GROUND? ALL GROUND?
        | {_THINGS} (?: GROUND? {_PUTTING} GROUND? | GROUND)) {_NOT_AIMED}""",
    ),
    (Deed.WAIT, f"(?> GROUND? WAIT GROUND? {_A_TURN}?) | (?> GROUND? STAY GROUND? {_A_TURN}?) {_NOT_AIMED}"),
    (Deed.COUNT, "COUNT (?: GROUND $)?"),
    (
        Deed.GO,
        """[GO CONTINUE]++ (?! $|AXE|ARROW|BOW|BOMB|RING) | ^ [GO CONTINUE]+ $
        | (?<= [COUNT AGAIN BACK SAME]) GO $""",
    ),
    # What a player carries along changes nothing, unless it may be aimed or dropped.
    (
        Deed.NOTHING,
        f"""AGAIN | REPEAT | (?<! [RING AXE ARROW ARROWS])
        (?: WITH RING | (?<! {_ANY}) WITH [AXE BOW ARROWS] | WITH [AXE BOW ARROWS] (?! {_ANY}))""",
    ),
)
_CLAUSE = pattern("|".join(f"({source})" for _, source in _CLAUSES))

_VERB = f"(?: {_SHOOT} | {_STRIKE} | {_BLAST} {_BLASTED}? | GO)"
_VERB_LAST = pattern(
    f"""(?: {_VERB} | AXE | ARROW | BOW) COUNT? {_ANY}
    | (?P<aim> {_BLASTED}? {_ANY} {_BLASTED}? ) (?P<count> COUNT?) (?P<verb> {_VERB} | AXE $)"""
)
_LISTS = pattern(
    f"""{_PUTTING} GROUND? {_THING}
      (?: [COMMA AND]{{1,2}} {_THING} (?= $|[COMMA AND THEN CLOSE GROUND GO])){{1,5}}
    | {_STOPPING} {_CAUSE}
      (?: (?! COMMA AND? {_BRANCH}) [COMMA AND OR]{{1,2}} (?> {_CAUSE})
          (?! COMMA? {_STOPPING} (?! {_CAUSE}) | {_STOPPING}|TOSS)){{1,6}}"""
)
_IDLE_PUNCTUATION = pattern(
    f"""(?! CONTINUE COMMA {_BRANCH}) {_STOPPING} (?P<comma> COMMA) (?= [IF WHEN])
    | {_PHRASE_START} [SHOOT STRIKE AXE BOMB BLAST DROP LEAVE STOP] (?P<dash> [COLON COMMA])
    | RING (?P<dash_to_volcano> COMMA) VOLCANO
    | STOP {_CAUSE} (?P<dash_to_answer> [COLON COMMA]) {_ANSWER} (?= $|[COMMA AND THEN])
    | {_PHRASE_START} (?= [IF WHEN]) {_CAUSE} (?P<condition> COMMA)? (?P<so> THEN)? {_STOPPING} (?! {_CAUSE})
    | (?<= [^ COMMA AND THEN COLON OPEN UNTIL]) (?P<before_until> COMMA)
      (?= UNTIL (?: $ | [COMMA AND THEN CLOSE]))
    | {_PHRASE_START} UNTIL (?P<after_until> [COMMA COLON])
    | (?P<open> OPEN) NO AXE (?P<close> CLOSE)"""
)
_WAYS_AND_POINTERS = {Kind.WAY, Kind.LETTER, Kind.RUN, Kind.BACK, Kind.SAME, Kind.THERE}
_STRAY_WORDS = {
    "order-negation": (Kind.NO, Kind.NOT, Kind.INSTEAD),
    "order-no-direction": (Kind.SHOOT, Kind.STRIKE, Kind.AXE, Kind.BOMB, Kind.BLAST, Kind.BOW, Kind.ARROW),
    "order-drop-what": (Kind.DROP, Kind.LEAVE, Kind.DISCARD, Kind.TOSS),
    "order-stop-when": (Kind.STOP,),
    "order-side": (Kind.SIDE,),
    "order-condition": (Kind.WHEN,),
    "order-otherwise": (Kind.OTHERWISE,),
    "order-remark": (Kind.WALL,),
    "order-alone": (Kind.CANCEL, Kind.RESIGN, Kind.EXPLORE),
    "order-two-readings": (Kind.OR,),
    "order-three-stops": (Kind.SLASH, Kind.YES),
}


def join_phrases(tokens: list[Token]) -> list[Token]:
    """Take out the punctuation that ends no phrase: "shoot: north", "drop the axe and the ring"."""
    shape = shape_of(tokens)
    if not _IDLE_PUNCTUATION.search(shape) and not _LISTS.search(shape):
        return tokens
    idle = {
        match.start(name)
        for match in _IDLE_PUNCTUATION.finditer(shape)
        for name, found in match.groupdict().items()
        # A colon or a dash can stand for a missing word, but a comma cannot.
        if found and not (name.startswith("dash") and tokens[match.start(name)].text == ",")
        if name != "so" or tokens[match.start(name)].word.isalpha()
    }
    tokens = [token for place, token in enumerate(tokens) if place not in idle]
    for match in _LISTS.finditer(shape_of(tokens)):
        for token in tokens[match.start() : match.end()]:
            if token.kind in (Kind.COMMA, Kind.AND, Kind.OR):
                token.kind = Kind.LIST
    return [
        token
        for place, token in enumerate(tokens)
        if not (token.kind is Kind.LIST and tokens[place - 1].kind is Kind.LIST)
    ]


def clauses_of(phrase: list[Token]) -> list[Clause]:
    """Verbs come before their directions, or failing that after them, as in «на юг стреляю»."""
    clauses, stuck_at = _match(phrase)
    if stuck_at is not None:
        clauses, still_stuck_at = _match(_with_verbs_first(phrase))
        if still_stuck_at is not None:
            raise _stray(phrase, stuck_at)
    return clauses


def _match(phrase: list[Token]) -> tuple[list[Clause], int | None]:
    shape = shape_of(phrase)
    clauses: list[Clause] = []
    place = 0
    while place < len(shape):
        match = _CLAUSE.match(shape, place)
        if not match or not match.lastindex:
            return clauses, place
        clauses.append(Clause(_CLAUSES[match.lastindex - 1][0], phrase[place : match.end()]))
        place = match.end()
    return clauses, None


def _with_verbs_first(phrase: list[Token]) -> list[Token]:
    turned = phrase.copy()
    for match in _VERB_LAST.finditer(shape_of(phrase)):
        if match["verb"]:
            turned[match.start() : match.end()] = [
                token for part in ("verb", "aim", "count") for token in phrase[slice(*match.span(part))]
            ]
    return turned


def _stray(phrase: list[Token], place: int) -> OrderError:
    rest = phrase[place:]
    token = next((token for token in rest if token.kind in (Kind.NO, Kind.NOT, Kind.SLASH)), rest[0])
    if Kind.SLASH in shape_of(rest):
        return refusal("order-three-stops", phrase)
    if shape_of(rest[:2]) == Kind.WAY + Kind.WALL:
        return refusal("order-to-the-wall", rest[:2])
    if token.kind is Kind.IF:
        return refusal("order-condition", rest)
    if len(rest) > 1 and {rest[0].kind, rest[1].kind} <= _WAYS_AND_POINTERS:
        return refusal("order-two-readings", rest[:2])
    if token.word == "see":
        return refusal("order-word-or-letters", token)
    if token.kind in (Kind.NO, Kind.NOT) and rest[-1].kind is Kind.STOP:
        return refusal("order-stop-when", rest)
    code = next((code for code, kinds in _STRAY_WORDS.items() if token.kind in kinds), "order-misplaced")
    return refusal(code, token)
