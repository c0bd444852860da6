"""Running games: commands come in, are committed, and only then are answered and announced."""
