"""Telegram's limits on sending, and how long the bot waits for things."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass

MESSAGES_A_WINDOW = 30


@dataclass(frozen=True, slots=True)
class Timing:
    """In seconds. `window` is the time for 30 messages in all, and a gap is between two to one chat."""

    window: float = 1
    private_gap: float = 1
    group_gap: float = 3
    # A request that has taken this long has reached Telegram, if it ever will.
    on_the_way: float = 3
    request: float = 30
    long_poll: int = 25
    # Telegram gives only one update to a poll that repeats its offset within half a second.
    repeated_poll: float = 0.55
    first_retry: float = 1
    longest_retry: float = 60
    # How often the bot looks for due reminders, and at who should poll.
    look: float = 1
    # How long reports are held while a program is still being played, so that they go as one.
    gathering: float = 10
    # How long sending waits, at the start, for the updates that came while the bot was away.
    backlog: float = 10
    # Every pause that Telegram's limits ask for is made with this.
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep

    async def wait(self, event: Awaitable[object], seconds: float) -> None:
        """Until the event, or for at most that long."""
        rivals = [asyncio.ensure_future(event), asyncio.ensure_future(self.sleep(seconds))]
        try:
            await asyncio.wait(rivals, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for rival in rivals:
                rival.cancel()

    def retries(self) -> Iterator[float]:
        """Ever longer pauses, without end."""
        pause = self.first_retry
        while True:
            yield pause
            pause = min(2 * pause, self.longest_retry)
