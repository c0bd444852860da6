"""A wrongly typed command, explained in the user's language. Typer words its complaints in English only."""

import re

from labirint.text import say

_INVALID = r"Invalid value for (?P<name>.+?): "
_COMPLAINTS = {
    "usage-no-command": r"Missing command",
    "usage-command": r"No such command (?P<name>'.*?')\.(?: Did you mean (?P<like>.+)\?)?$",
    "usage-option": r"No such option: (?P<name>.*?)(?: \(Possible options: (?P<like>.+)\))?$",
    "usage-missing-choice": r"Missing \w+ (?P<name>'.+')\. Choose from:(?P<choices>.+)",
    "usage-missing": r"Missing \w+ (?P<name>'.+')\.",
    "usage-no-value": r"Option (?P<name>.+) requires",
    "usage-needless-value": r"Option (?P<name>.+) does not take a value",
    "usage-extra": r"Got unexpected extra argument\S* \((?P<text>.*)\)",
    "usage-choice": _INVALID + r"(?:Value error, )?(?P<text>.*) is not one of (?P<choices>.+)\.",
    "usage-number": _INVALID + r".*valid (?:integer|number)",
    "usage-most": _INVALID + r".*less than or equal to (?P<limit>\S+)",
    "usage-least": _INVALID + r".*greater than or equal to (?P<limit>\S+)",
    "usage-invalid": _INVALID + r"(?P<text>.*)",
    "usage-other": r"(?P<text>.*)",
}


def explain_usage(language: str, complaint: str, command: str) -> str:
    complaint = " ".join(complaint.split())
    matches = ((message, re.match(pattern, complaint)) for message, pattern in _COMPLAINTS.items())
    message, found = next((message, found) for message, found in matches if found)
    facts = {name: fact.replace("'", "").strip() for name, fact in found.groupdict("").items()}
    lines = [say(language, message, **facts)]
    if facts.get("like"):
        lines.append(say(language, "usage-like", like=facts["like"]))
    return "\n".join([*lines, say(language, "usage-help", command=command)])
