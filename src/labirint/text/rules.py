"""The rule books, from which the docs, the page, the chat and the printed sheets all take their rules.

A book has a title, a "how to play" as its first section, and a list for the referee as its last.
It uses no tables, so that it reads well on a phone and in a chat.
"""

from functools import cache

from labirint.games.registry import folder_of, game_named


def rules_markdown(language: str, game: str) -> str:
    """Raises GameError for a game that we do not have."""
    return (folder_of(game_named(game).name) / "rulebook" / f"{language}.md").read_text(encoding="utf-8")


@cache
def rules_html(language: str, game: str) -> str:
    from markdown_it import MarkdownIt

    html: str = MarkdownIt("commonmark", {"html": False}).render(rules_markdown(language, game))
    return html


def rules_summary(language: str, game: str) -> list[str]:
    """Plain paragraphs that fit one printed page, and are enough to host the game from."""
    last_section = rules_markdown(language, game).rpartition("\n## ")[2]
    return [line.removeprefix("- ") for line in last_section.splitlines() if line.startswith("- ")]
