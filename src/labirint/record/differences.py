"""The difference between two JSON values.

It is `[VALUE]` for a new value, `[]` for a member that is gone, or an object with the differences of the
members that have changed. An array's members are named by their positions.
"""

from typing import Any


def difference(old: Any, new: Any) -> Any:
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        old, new = _by_position(old), _by_position(new)
    # Members must come out in their order, which a game may depend on.
    if not (isinstance(old, dict) and isinstance(new, dict)) or [*new] != [n for n in old | new if n in new]:
        return [new]
    gone: dict[str, Any] = {name: [] for name in old if name not in new}
    return gone | {
        name: difference(old[name], value) if name in old else [value]
        for name, value in new.items()
        if name not in old or repr(old[name]) != repr(value)
    }


def changed(old: Any, by: Any) -> Any:
    """`old` is left as it is, and shares with the result what has not changed."""
    if isinstance(by, list):
        (new,) = by
        return new
    members = _by_position(old) if isinstance(old, list) else {**old}
    for name, change in by.items():
        if change == []:
            del members[name]
        else:
            members[name] = changed(members.get(name), change)
    return [*members.values()] if isinstance(old, list) else members


def _by_position(values: list[Any]) -> dict[str, Any]:
    return {str(position): value for position, value in enumerate(values)}
