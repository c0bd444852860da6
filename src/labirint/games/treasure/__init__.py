"""Treasure: one person draws a labyrinth, and another walks it blind."""
