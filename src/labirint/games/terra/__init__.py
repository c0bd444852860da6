"""Terra, the school game: all turns are public, and only the starting cells are secret."""
