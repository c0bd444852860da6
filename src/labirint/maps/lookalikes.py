"""The letters of the two alphabets that look alike."""

from unicodedata import normalize

_LATIN = str.maketrans("АВЕКМНОРСТХУаекморсху", "ABEKMHOPCTXYaekmopcxy")


def in_latin(text: str) -> str:
    """The text with Latin letters for the Russian and full-width ones that look like them."""
    return normalize("NFKC", text).translate(_LATIN)
