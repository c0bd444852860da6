"""Remarks that only mention a direction: "I am in the north" is no move."""

from labirint.orders.doubts import ATTACKS
from labirint.orders.tokens import NO_TOKEN, Kind, Token, refusal

_SMALL = (Kind.FILLER, Kind.NOUN)
_LONGEST_LEAD = 6
_BEING = frozenset({"im", "am", "are", "its", "is"})
_SOMETHING = frozenset({"something", "anything", "что-то", "что-нибудь"})
_ORDERS = frozenset({"order", "orders", "program", "direction", "move", "moves", "step", "steps", "turn"})
_PLACES = frozenset({"клетке", "клеточке", "комнате", "стороне"})
_POINTERS = (Kind.BACK, Kind.SAME, Kind.AGAIN)
_STEPS = (Kind.WAY, Kind.LETTER, Kind.RUN, Kind.COUNT, Kind.GO, Kind.VOLCANO)
_TELLING = _BEING | _SOMETHING | _PLACES | {"in", "at", "on", "of", "из", "у", "я", "мы", "это", "этот"}


def mark_places(tokens: list[Token]) -> None:
    """A direction that says where something is becomes a SIDE, which only a bomb or a target can use."""
    if _TELLING.isdisjoint([token.word for token in tokens]):
        return
    lead: list[str] = []
    before = NO_TOKEN
    for place, token in enumerate(tokens):
        if token.kind in _SMALL:
            lead = [*lead[-_LONGEST_LEAD:], token.word]
            continue
        if token.kind is Kind.WAY and before.kind not in ATTACKS and before.kind is not Kind.USE:
            following = [*tokens[place + 1 : place + 4], NO_TOKEN]
            if _is_place(before, lead, token, following):
                token.kind = Kind.SIDE
        elif token.kind in _POINTERS and before.kind not in _STEPS and not _BEING.isdisjoint(lead):
            # "We are back", but not "I'm again going north".
            after = next((one for one in tokens[place + 1 : place + 5] if one.kind not in _SMALL), NO_TOKEN)
            if after.kind not in _STEPS:
                raise refusal("order-remark", token)
        before, lead = token, []


def _is_place(before: Token, lead: list[str], way: Token, following: list[Token]) -> bool:
    after = following[0]
    if (before.word in _ORDERS and "is" in lead) or not _ORDERS.isdisjoint(lead):
        return False
    if after.word in _PLACES:
        return not {"к", "ко", "по"}.intersection(lead)
    if lead[-1:] in (["из"], ["у"], ["это"], ["этот"]) or (
        lead[-1:] in (["я"], ["мы"]) and way.word.endswith(("ее", "ше", "же"))
    ):
        return before.kind is not Kind.GO
    if len(lead) > 1 and lead[-2] in ("in", "at", "on") and lead[-1] in ("the", "my"):
        return after.word != "direction" and not (before.kind is Kind.GO and after.kind is Kind.CELLS)
    if before.kind in (Kind.GO, Kind.CONTINUE, Kind.COUNT):
        return False
    words = [token.word for token in following]
    if after.word == "is":
        return _ORDERS.isdisjoint(words)
    if after.word == "of" and words[1] in ("me", "you"):
        return True
    is_there = after.word in _SOMETHING or (after.kind in _SMALL and words[1] in _SOMETHING)
    return is_there or not (_BEING | _SOMETHING).isdisjoint(lead)
