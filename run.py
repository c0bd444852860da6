#!/usr/bin/env python3
"""Run labirint from a clone. It needs only Python 3.11 or newer, and installs the rest itself.

python3 run.py serve [ARGS]     the web game; any other labirint command works too
python3 run.py test [ARGS]      the tests; ARGS go to pytest
python3 run.py quick [ARGS]     the quicker tests: rules, maps, orders, words and the desk
python3 run.py lint             style, types and layers, in Python and JavaScript
python3 run.py versions         whether the oldest libraries work, and every Python has wheels
python3 run.py bundle           one program in dist/, which needs no Python
"""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python gets to see
        sys.exit("labirint needs Python 3.11 or newer: see https://www.python.org/downloads/")
    if sys.argv[1:2] in ([], ["-h"], ["--help"]):
        print(__doc__ + "\n`python3 run.py help` lists labirint's own commands.")
        sys.exit()

    from scripts.setup.tasks import run

    sys.exit(run(sys.argv[1:]))
