"""`labirint`, with the null game in its registry."""

from labirint.games.registry import PACKAGES

PACKAGES["null"] = __package__

if __name__ == "__main__":
    from labirint.cli import main

    main()
