"""A two-way table, with its totals."""

from collections.abc import Collection, Mapping
from html import escape

from domino_course.diagrams.labels import exact, written
from domino_course.diagrams.tables import ruled
from domino_lib.errors import Impossible
from domino_lib.pictures import markup
from domino_lib.pictures.canvas import AMBER, INK, Picture
from domino_lib.pictures.checks import few, named
from domino_lib.text import quoted

MOST_LINES = 20
TOTAL = "Total"


def _total(entries: list[str]) -> str:
    values = [value for entry in entries if (value := exact(entry)) is not None]
    if len(values) < len(entries):
        raise Impossible(
            f'a table with blanks or words needs its own "{TOTAL}" row and column, or totals=False'
        )
    return str(sum(values)) if any("/" in entry for entry in entries) else written(float(sum(values)))


def _cell(words: str, is_heading: bool, is_lit: bool) -> str:
    tag, style = (
        "th" if is_heading else "td",
        f"padding:6px 9px;border:1px solid {markup.GREY};text-align:center",
    )
    if is_lit:
        return f'<{tag} style="{style};background-color:{AMBER};color:{INK}"><b>{escape(words)}</b></{tag}>'
    return f'<{tag} style="{style}">{escape(words)}</{tag}>' if words else f'<td style="{style}"></td>'


def two_way_table(
    rows: Mapping[str, Mapping[str, object]], totals: bool = True, lit: Collection[tuple[str, str]] = ()
) -> Picture:
    """Each row maps the columns to its entries. Missing totals are added. `lit` lists (row, column) pairs."""
    named(rows, "rows", MOST_LINES)
    for given in rows.values():
        named(given, "entries of a row", MOST_LINES)
    columns = list(dict.fromkeys(column for row in rows.values() for column in row))
    grid = [["", *map(str, columns)]]
    grid += [[str(name), *(written(row.get(column, "")) for column in columns)] for name, row in rows.items()]
    if totals and TOTAL not in columns:
        grid = [[*grid[0], TOTAL], *([*row, _total(row[1:])] for row in grid[1:])]
    if totals and TOTAL not in rows:
        grid.append([TOTAL, *(_total(list(column[1:])) for column in list(zip(*grid, strict=True))[1:])])
    places = {
        (row[0], name): (down, across) for down, row in enumerate(grid) for across, name in enumerate(grid[0])
    }
    pairs = [
        tuple(map(str, few(pair, "names of a cell", 2))) for pair in few(lit, "highlights", MOST_LINES**2)
    ]
    marked = [place for pair, place in places.items() if pair in pairs]
    if unknown := set(pairs) - set(places):
        raise Impossible(f"a cell is a pair (row, column), and the table has no cell {quoted(min(unknown))}")
    html, alt = "", "A two-way table."
    for down, row in enumerate(grid):
        cells = (
            _cell(words, 0 in (down, across), (down, across) in marked) for across, words in enumerate(row)
        )
        html += f"<tr>{''.join(cells)}</tr>"
        if down:
            entries = [f"{name}, {entry}" for name, entry in zip(grid[0], row, strict=True)]
            alt += f" {row[0]}: {'; '.join(entries[1:])}."
    alt += "".join(f" Highlighted: {' and '.join(pair)}." for pair in pairs)
    style = "border-collapse:collapse;margin:6px 0;font-size:15px;table-layout:auto"
    return ruled(grid, marked, alt, f'<table style="{style}"><tbody>{html}</tbody></table>')
