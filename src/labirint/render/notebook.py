"""Pictures of a notebook."""

from labirint.render.notebook_svg import notebook_png, notebook_svg
from labirint.render.notebook_text import notebook_legend, notebook_text

__all__ = ["notebook_legend", "notebook_png", "notebook_svg", "notebook_text"]
