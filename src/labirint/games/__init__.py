"""A folder for each game, and beside them what every game is made of: a spec, steps, programs and reports."""

from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

# Raised by any change that makes the same commands give other reports.
RULES_VERSION = 2
# Recorded commands of this version and later ones replay as they were played.
FIRST_RULES = 1
