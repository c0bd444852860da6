"""`labirint`, with a clock that a test can move on."""

import os
import time
from pathlib import Path

from tests.support.server import Server

_SHIFT = "TEST_CLOCK_SHIFT"


class TimedServer(Server):
    """Its clock runs on from `now`, and from each moment that it is set to."""

    def __init__(self, folder, now, **how):
        self._shift = folder / "clock-shift"
        self.set_clock(now)
        super().__init__(folder, env={_SHIFT: str(self._shift)}, module=__name__, **how)

    def set_clock(self, now):
        draft = self._shift.with_suffix(".new")
        draft.write_text(str(now - time.time()))
        draft.replace(self._shift)


if __name__ == "__main__":
    real_time, shift = time.time, Path(os.environ[_SHIFT])
    time.time = lambda: real_time() + float(shift.read_text())

    from labirint.cli import main

    main()
