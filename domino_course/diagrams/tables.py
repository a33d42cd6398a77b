"""Tables that can hold blanks. A screen shows a real table, and paper a drawing of it."""

from collections.abc import Collection

from domino_course.diagrams.labels import BLANK, centred, drawn
from domino_lib.pictures import markup, maths
from domino_lib.pictures.canvas import AMBER, MUTED, WHITE, Picture, box


def ruled(rows: list[list[str]], lit: Collection[tuple[int, int]], alt: str, html: str) -> Picture:
    """The drawing of a table. `lit` lists (row, column) places, and a screen shows `html` instead."""
    # A line of a table may be longer than a label, and is then cut short on paper.
    cells = [
        [drawn(words[:300], bold=0 in (down, across), letters=16) for across, words in enumerate(row)]
        for down, row in enumerate(rows)
    ]
    widths = [max(cell.width for cell in column) + 20 for column in zip(*cells, strict=True)]
    body, y = "", 0.0
    for down, row in enumerate(cells):
        x, height = 0.0, max(cell.height for cell in row) + 14
        for across, (cell, width) in enumerate(zip(row, widths, strict=True)):
            body += box(x, y, width, height, AMBER if (down, across) in lit else WHITE, MUTED)
            body += centred(cell, x + width / 2, y + height / 2)
            x += width
        y += height
    boxed = BLANK.sub(lambda found: maths.blank(found[1]), html)
    return Picture(body, sum(widths), y, BLANK.sub(r"blank (\1)", alt), markup=boxed)


def table(columns: markup.Columns) -> Picture:
    """A table from its columns. The first column names the rows. Any entry may be a `blank`."""
    entries = {heading: list(values) for heading, values in columns.items()}
    plain = markup.table(entries)
    texts = [markup.column_text(heading, values) for heading, values in entries.items()]
    rows = [list(row) for row in zip(*texts, strict=True)]
    return ruled(rows, (), plain.words, plain.html)
