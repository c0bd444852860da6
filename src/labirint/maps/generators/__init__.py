"""Making labyrinths from a seed, and finishing half-drawn ones."""
