"""The games' state, events and rules. No input or output, no clock and no language."""

from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

# Raised by any change that makes the same commands give other reports.
RULES_VERSION = 2
# Recorded commands of this version and later ones replay as they were played.
FIRST_RULES = 1
