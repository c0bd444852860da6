"""Pages as a PDF, with real text."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO

from fpdf import FPDF

from labirint.render.lettering import FONT_FILES
from labirint.render.page import A4_HEIGHT, A4_WIDTH, Page, Words
from labirint.render.png import svg_to_png
from labirint.render.svg import pages_svg

_POINTS_A_MILLIMETRE = 72 / 25.4
_STYLES = {False: "", True: "B"}
_ANCHORED_AT = {"start": 0, "middle": 0.5, "end": 1}
# Past this many, fpdf2 takes seconds to convert the shapes, and they go in as a picture.
_MOST_SHAPES = 600

# A title may have a sign that the font lacks. It prints as a box, which needs no warning.
logging.getLogger("fpdf.output").setLevel(logging.ERROR)


def pages_pdf(pages: Sequence[Page], title: str) -> bytes:
    pdf = FPDF(format="A4")
    pdf.set_title(title)
    pdf.set_auto_page_break(False)
    for bold, file in FONT_FILES.items():
        pdf.add_font("dejavu", _STYLES[bold], file)
    for page in pages:
        pdf.add_page()
        shapes = pages_svg([replace(page, words=[])])
        picture = shapes.encode() if len(page.shapes) <= _MOST_SHAPES else svg_to_png(shapes, 300)
        pdf.image(BytesIO(picture), 0, 0, A4_WIDTH, A4_HEIGHT)
        for words in page.words:
            _write(pdf, words)
    return bytes(pdf.output())


def _write(pdf: FPDF, words: Words) -> None:
    pdf.set_font("dejavu", _STYLES[words.bold])
    pdf.set_font_size(words.size * _POINTS_A_MILLIMETRE)
    pdf.set_text_color(*bytes.fromhex(words.colour.removeprefix("#")))
    pdf.text(words.x - _ANCHORED_AT[words.anchor] * pdf.get_string_width(words.text), words.y, words.text)
