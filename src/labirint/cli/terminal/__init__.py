"""`labirint play`: one person's game, on a full screen or line by line."""
