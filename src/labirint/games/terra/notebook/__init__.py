"""What everybody's turns prove: a trail for each player, and where on the sheet it can lie."""

from labirint.games.terra.notebook.book import TerraNotebook

__all__ = ["NOTEBOOK", "TerraNotebook"]

NOTEBOOK = TerraNotebook
