"""How much one client may ask of the server."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from ipaddress import ip_network

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from labirint.errors import LabirintError

# A 1 MB map can triple when JSON escapes its letters.
MAX_BODY_BYTES = 3_200_000
# "orders" and "messages" are for each seat, and the others for each address.
# A key held down sends about 1,800 orders.
A_MINUTE = {
    "orders": 6000,
    "games": 60,
    "joins": 300,
    "commands": 600,
    "work": 600,
    "pars": 30,
    "sheets": 30,
    "people": 120,
    "messages": 30,
    # Only the codes of rooms that were wrong.
    "codes": 20,
}
MAX_STREAMS = {"seat": 32, "address": 500, "server": 10_000}
# Each holds some megabytes for as long as its client takes to read.
MAX_DOWNLOADS = {"address": 4, "server": 16}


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
        self._downloads: Counter[tuple[str, str]] = Counter()

    @property
    def open_streams(self) -> int:
        return self._streams["server", ""]

    def spend(self, what: str, who: str) -> None:
        if self._enforced and not self._limiter.hit(self._rates[what], what, who):
            raise LimitError(f"web-too-many-{what}", limit=A_MINUTE[what])

    def require_unspent(self, what: str, who: str) -> None:
        """Refuse as `spend` would, but count nothing."""
        if self._enforced and not self._limiter.test(self._rates[what], what, who):
            raise LimitError(f"web-too-many-{what}", limit=A_MINUTE[what])

    def stream(self, seat: str, address: str) -> AbstractContextManager[None]:
        return self._holding(self._streams, MAX_STREAMS, "web-too-many-streams", seat=seat, address=address)

    def download(self, address: str) -> AbstractContextManager[None]:
        return self._holding(self._downloads, MAX_DOWNLOADS, "web-too-many-downloads", address=address)

    @contextmanager
    def _holding(
        self, held: Counter[tuple[str, str]], most: Mapping[str, int], refusal: str, **holders: str
    ) -> Iterator[None]:
        counts = [("server", ""), *(holders.items() if self._enforced else ())]
        for scope, who in counts:
            if held[scope, who] >= most[scope]:
                raise LimitError(refusal, scope=scope, limit=most[scope])
        held.update(counts)
        try:
            yield
        finally:
            for count in counts:
                held[count] -= 1
                if not held[count]:
                    del held[count]
