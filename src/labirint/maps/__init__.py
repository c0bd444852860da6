"""Map files: reading, writing and checking them. What a game's maps hold is in its `maps` folder."""

from labirint.maps.decoding import decode_map, read_map_file
from labirint.maps.draft import Draft, draft_from_json, draft_of, draft_to_json, map_of
from labirint.maps.limits import MAX_BYTES
from labirint.maps.map import Map, strict_faults, unfair_faults
from labirint.maps.reading import read_draft, read_map
from labirint.maps.writing import write_draft, write_map
from labirint.released import moved_from

__all__ = [
    "MAX_BYTES",
    "Draft",
    "Map",
    "decode_map",
    "draft_from_json",
    "draft_of",
    "draft_to_json",
    "map_of",
    "read_draft",
    "read_map",
    "read_map_file",
    "strict_faults",
    "unfair_faults",
    "write_draft",
    "write_map",
]
__getattr__ = moved_from(__name__)
