"""The whole order mended, where a slip of the finger or the wrong keyboard layout is all that is wrong."""

import re
from collections.abc import Callable

from labirint.errors import OrderError
from labirint.orders import vocabulary

# Each try reads the whole order again.
_MOST_SLIPS = 4
_LATIN_KEYS = "qwertyuiop[]asdfghjkl;'zxcvbnm,./`?"
_CYRILLIC_KEYS = "йцукенгшщзхъфывапролджэячсмитьбю.ё,"
_TO_CYRILLIC = str.maketrans(_LATIN_KEYS, _CYRILLIC_KEYS)
_TO_LATIN = str.maketrans(_CYRILLIC_KEYS, _LATIN_KEYS)


def mend(text: str, error: OrderError, fault_in: Callable[[str], OrderError | None]) -> str | None:
    """`fault_in` reads a text, and gives its refusal if there is one."""
    mended, fault = text, error
    for _ in range(_MOST_SLIPS):
        if "guess" not in fault.arguments:
            break
        mended = f"{mended[: fault.start]}{fault.arguments['guess']}{mended[fault.end :]}"
        if (next_fault := fault_in(mended)) is None:
            return mended
        fault = next_fault
    if error.code not in ("order-unknown", "order-unknown-like"):
        return None
    retyped = text.lower().translate(_TO_LATIN if vocabulary.has_cyrillic(text) else _TO_CYRILLIC)
    # Letters alone prove nothing: "d" is «в» on the other layout, but may be meant for "down".
    has_word = any(word in vocabulary.ENTRIES for word in re.findall(r"\w{2,}", retyped))
    return retyped if has_word and fault_in(retyped) is None else None
