"""Terra's own words in orders: shots and grenades as actions, `onward`, and the cell to start on."""

import re

from labirint.errors import OrderError
from labirint.games.program import Order
from labirint.games.steps import MOVES, Step
from labirint.games.terra.steps import GRENADES, ONWARD, SHOTS, START, Grenade, Shoot, Start, check_turn
from labirint.maps.lookalikes import in_latin
from labirint.orders.clauses import direction_of
from labirint.orders.dialect import Dialect
from labirint.orders.grammar import Clause, Deed
from labirint.orders.tokens import Kind, refusal_at
from labirint.orders.vocabulary import own_phrases
from labirint.orders.writing import write_order

_ONWARD = """onward{,s} {,swim_,float_,drift_}{downstream,down_stream,down_the_river,with_the_current}
    with_the_flow along_the_river follow_the_{river,current} {,jump_}{,to_,into_,in_}{,the_}next_pit
    по_течению_или_в_следующую_яму {,плыву_,плыть_,плывем_}{,дальше_}{,вниз_}по_{течению,реке} плыву{,_дальше}
    {,прыгаю_,лезу_,лечу_}{,в_}следующ{ую_яму,ую_дыру} следующая_яма к_следующей_яме дальше_по_ямам"""
_START = """start{,s,ing} begin{,ning} restart respawn начинаю начну начать начинаем старт стартую
    высаживаюсь"""
_LONE_START = re.compile(
    r"""[\s"«]* (?:(?:i|i'll|will|please|let's|я|давай|хочу|пожалуйста)[\s,]+){0,3}
    (?:start(?:s|ing)?|begin(?:ning)?|restart|respawn|начинаю|начну|начать|начинаем|старт|стартую|высаживаюсь)
    [\s:—-]+ (?:(?:at|on|in|from|the|cell|square|again|с|со|на|в|из|клетк[аиеу]|пол[еяю]|заново)\s+){0,4}
    (?: (?P<column>[^\W\d_]{1,2}) [ -]? (?P<row>[0-9]{1,3})
      | anywhere | (?:at\s)?random(?:ly)? | где\sугодно | наугад | случайно )
    (?:[\s,]+(?:please|пожалуйста))? [\s.!"»]*""",
    re.VERBOSE | re.IGNORECASE,
)
_LONGEST_START = 200
# Russian letters that name a Latin one without looking like it.
_BY_SOUND = str.maketrans("БЦДФ", "BCDF")
_WORDS = {
    "en": ("shoot", "grenade", "onward", "start", "anywhere"),
    "ru": ("выстрел", "граната", "по течению", "старт", "наугад"),
}


class TerraDialect(Dialect):
    phrases = own_phrases(
        (_ONWARD, Kind.OWN, ONWARD),
        (_START, Kind.UNCLEAR, "order-terra-start-where"),
        ("bullet{,s} gun pistol пул{ю,ей,и} пистолет{,а,ом}", Kind.BOW, None),
    )

    def lone_step(self, text: str) -> Step | None:
        if len(text) > _LONGEST_START or not (said := _LONE_START.fullmatch(text)):
            return None
        if not said["column"]:
            return START
        column = in_latin(said["column"].upper()).translate(_BY_SOUND)
        if not column.isascii():
            raise refusal_at("order-terra-column", text, *said.span("column"))
        return Start(f"{column}{int(said['row'])}")

    def check(self, order: Order) -> None:
        if order.append:
            raise OrderError("order-terra-no-append")
        if order.steps:
            check_turn(order.steps)

    def step_of(self, clause: Clause) -> Step | None:
        if clause.deed is Deed.OWN:
            return ONWARD
        aimed = {Deed.SHOT: SHOTS, Deed.BOMB: GRENADES}.get(clause.deed)
        return aimed[direction_of(clause)] if aimed else None

    def write(self, step: Step, language: str) -> str:
        shoot, grenade, onward, start, anywhere = _WORDS[language]
        if isinstance(step, Shoot | Grenade):
            way = write_order([MOVES[step.direction]], language)
            return f"{shoot if isinstance(step, Shoot) else grenade} {way}"
        return f"{start} {step.cell or anywhere}" if isinstance(step, Start) else onward


DIALECT = TerraDialect()
