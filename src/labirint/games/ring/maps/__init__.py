"""Ring's map files, their checks and their generator."""

from labirint.games.ring.maps.format import RingFormat

FORMAT = RingFormat()
