"""How much one client may ask of the server."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_network

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from labirint.errors import LabirintError

# A 1 MB map can triple when JSON escapes its letters.
MAX_BODY_BYTES = 3_200_000
# "orders" is for each seat, and a key held down sends about 1,800. The others are for each address.
A_MINUTE = {"orders": 6000, "games": 60, "joins": 300, "commands": 600, "work": 600, "pars": 30, "sheets": 30}
MAX_STREAMS = {"seat": 32, "address": 500, "server": 10_000}


class LimitError(LabirintError):
    """Too much for now."""


def network_of(address: str) -> str:
    """One IPv6 subscriber has a whole /64."""
    try:
        is_long = ":" in address and "." not in address
        return str(ip_network(f"{address}/64", strict=False)) if is_long else address
    except ValueError:
        return address


class Limits:
    """Each server process counts for itself."""

    def __init__(self, *, enforced: bool = True) -> None:
        self._enforced = enforced
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._rates = {what: RateLimitItemPerMinute(most) for what, most in A_MINUTE.items()}
        self._streams: Counter[tuple[str, str]] = Counter()

    @property
    def open_streams(self) -> int:
        return self._streams["server", ""]

    def spend(self, what: str, who: str) -> None:
        if self._enforced and not self._limiter.hit(self._rates[what], what, who):
            raise LimitError(f"web-too-many-{what}", limit=A_MINUTE[what])

    @contextmanager
    def stream(self, seat: str, address: str) -> Iterator[None]:
        counts = [("server", ""), *([("seat", seat), ("address", address)] if self._enforced else [])]
        for scope, who in counts:
            if self._streams[scope, who] >= MAX_STREAMS[scope]:
                raise LimitError("web-too-many-streams", scope=scope, limit=MAX_STREAMS[scope])
        self._streams.update(counts)
        try:
            yield
        finally:
            for count in counts:
                self._streams[count] -= 1
                if not self._streams[count]:
                    del self._streams[count]
