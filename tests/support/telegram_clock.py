"""The time that the bot and the Telegram stand-in share. It passes only when the bot pauses.

So the limits are checked against the pauses that the bot chose, however slow the machine is.
"""

import asyncio
import math
import threading
import time

# Really slept, so that a loop of retries leaves the processor to others.
_BREATH = 0.01


class Clock:
    """While it `is_stopped`, a pause lasts until the test skips past its end."""

    def __init__(self):
        self.is_stopped = False
        self._skipped = 0.0
        self._real_since = None
        self._lock = threading.Lock()

    def now(self):
        return self._skipped + (time.monotonic() - self._real_since if self._real_since else 0)

    def count_real_time(self):
        """For a bot in another process, which really sleeps."""
        self._real_since = self._real_since or time.monotonic()

    def skip(self, seconds):
        with self._lock:
            self._skipped += seconds

    async def sleep(self, seconds):
        if seconds == math.inf:
            await asyncio.Future()
        end = self.now() + seconds
        await asyncio.sleep(_BREATH)
        while self.is_stopped and self.now() < end:  # noqa: ASYNC110 - a test's thread moves the clock
            await asyncio.sleep(_BREATH)
        # The microsecond outweighs any rounding.
        self.skip(max(end - self.now(), 0) + 1e-6)
