"""Map files: reading, writing, checking and generating them."""

from labirint.maps.contents import Map
from labirint.maps.decoding import decode_map, read_map_file
from labirint.maps.draft import Draft, draft_from_json, draft_of, draft_to_json, map_of
from labirint.maps.generators.ring import generate_ring
from labirint.maps.generators.treasure import complete_draft, generate_treasure
from labirint.maps.limits import MAX_BYTES
from labirint.maps.reading import read_draft, read_map
from labirint.maps.recipes import RingRecipe, TreasureRecipe
from labirint.maps.standard import best_way_cells, unfair_faults
from labirint.maps.strict import strict_faults
from labirint.maps.writing import write_draft, write_map

__all__ = [
    "MAX_BYTES",
    "Draft",
    "Map",
    "RingRecipe",
    "TreasureRecipe",
    "best_way_cells",
    "complete_draft",
    "decode_map",
    "draft_from_json",
    "draft_of",
    "draft_to_json",
    "generate_ring",
    "generate_treasure",
    "map_of",
    "read_draft",
    "read_map",
    "read_map_file",
    "strict_faults",
    "unfair_faults",
    "write_draft",
    "write_map",
]
