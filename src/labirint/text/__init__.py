"""Events, orders and error codes as sentences, in Russian and English."""

from labirint.text.catalogue import LANGUAGES, explain, language_for, say

__all__ = ["LANGUAGES", "explain", "language_for", "say"]
