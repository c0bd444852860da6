"""How much a map may hold, and how much of a bad one is quoted back."""

from collections.abc import Sequence

from labirint.errors import Fault, MapError

FORMAT = 1
MAX_BYTES = 1024 * 1024
MAX_TEXT = 1000
MAX_FAULTS = 1000


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise MapError([Fault("map-too-big")])


def raise_any(faults: Sequence[Fault]) -> None:
    if len(faults) > MAX_FAULTS:
        raise MapError([*faults[:MAX_FAULTS], Fault("map-more-faults")])
    if faults:
        raise MapError(faults)


def quoted(text: str, most: int = 40) -> str:
    """A piece of someone's file that is safe to show: short, and with no terminal escapes."""
    shown = "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in text[:most])
    return shown + "…" * (len(text) > most)
