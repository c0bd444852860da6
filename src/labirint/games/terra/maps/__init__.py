"""Terra's map files, their checks and their generator."""

from labirint.games.terra.maps.format import TerraFormat

FORMAT = TerraFormat()
