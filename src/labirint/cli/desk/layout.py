"""Posts laid out for pasting: as plain text, or as BBCode with a spoiler for each player."""

import re
from collections.abc import Sequence
from itertools import groupby

from labirint.cli.desk.answers import Answer
from labirint.cli.desk.posts import Audience, Post, posts_of
from labirint.games.spec import GameSpec
from labirint.text import say

# Names and monsters are other people's text, which must not drive the terminal or the forum.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_NO_TAGS = str.maketrans("[]", "［］")
_NO_QUOTES = str.maketrans("\"'", "”’")
_END_OF_CODE = re.compile(r"\[(?=\s*/\s*code)", re.IGNORECASE)


def lay_out(language: str, game: GameSpec, given: Sequence[Answer], *, bbcode: bool) -> str:
    posts = [post for answer in given for post in posts_of(language, game, answer) if post.lines]
    posts = posts or [Post(Audience.REFEREE, [say(language, "desk-done")])]
    blocks = []
    # A player's notebook belongs in their block.
    for (to, _), run in groupby(
        posts, lambda post: (post.to, post.verbatim and post.to is Audience.EVERYONE)
    ):
        text = "\n".join(_text(post, bbcode) for post in run).rstrip(" ")
        blocks.append(_block(to, text.split("\n"), bbcode))
    return _CONTROLS.sub("\ufffd", "\n\n".join(blocks))


def _text(post: Post, bbcode: bool) -> str:
    text = "\n".join(post.lines)
    if bbcode and post.verbatim:
        return "[code]" + _END_OF_CODE.sub("［", text) + "\n[/code]"
    return text.translate(_NO_TAGS) if bbcode else text


def _block(to: str | Audience, lines: list[str], bbcode: bool) -> str:
    if to is Audience.REFEREE:
        # The mark shows at a glance what must not be posted.
        lines = [f"# {line}".rstrip() for line in lines]
    elif isinstance(to, str) and bbcode:
        lines = [f"[spoiler={to.translate(_NO_TAGS).translate(_NO_QUOTES)}]", *lines, "[/spoiler]"]
    elif isinstance(to, str):
        lines = [f"{to}:", *(f"  {line}" for line in lines)]
    return "\n".join(lines)
