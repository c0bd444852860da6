"""The games' state, events and rules. No input or output, no clock and no language."""

from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

# Raised by any change that makes the same commands give other reports.
RULES_VERSION = 1
