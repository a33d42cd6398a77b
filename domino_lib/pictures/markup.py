"""Text, fractions and tables as HTML.

Styles are written on each element, because a notebook that has not been run loses its <style> blocks.
Text takes its colour from the page, and so suits either theme.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from html import escape
from numbers import Integral
from typing import SupportsFloat

Columns = Mapping[str, Iterable[object]]

GREY = "#8a8f98"


@dataclass(frozen=True, repr=False)
class Panel:
    """Finished HTML, and the same in plain words."""

    html: str
    words: str

    def _repr_html_(self) -> str:
        return self.html

    def __repr__(self) -> str:
        return self.words


def percent(chance: SupportsFloat, digits: int = 1) -> str:
    """A chance as a percentage, which never rounds a possibility to 0% or a risk to 100%.

    >>> percent(26 / 95), percent(1e-9), percent(1)
    ('27.4%', 'under 0.1%', '100%')
    """
    value, step = 100 * float(chance), 10**-digits
    if chance in (0, 1):
        return f"{value:.0f}%"
    if 0 <= value < step / 2:
        return f"under {step:.{digits}f}%"
    if 100 - step / 2 <= value <= 100:
        return f"over {100 - step:.{digits}f}%"
    return f"{value:.{digits}f}%"


def counted(count: int, noun: str, plural: str = "") -> str:
    """A count with its noun.

    >>> counted(1, "tile"), counted(1200, "tile"), counted(2, "six", "sixes")
    ('1 tile', '1,200 tiles', '2 sixes')
    """
    return f"{int(count):,} {noun if count == 1 else plural or noun + 's'}"


def inline(words: str) -> str:
    """Words as HTML, with **bold** and `code` as the only marks."""
    marked = re.sub(r"\*\*(\S.*?)\*\*", r"<b>\1</b>", escape(words))
    return re.sub(r"`(.+?)`", r"<code>\1</code>", marked)


def block(html: str) -> str:
    return f'<div style="margin:6px 0;line-height:1.5;max-width:760px">{html}</div>'


def prose(words: str) -> str:
    """Paragraphs, parted by blank lines. One that is indented is a listing."""
    return "".join(
        (
            f'<pre style="margin:6px 0;line-height:1.4">{escape(part)}</pre>'
            if part.startswith("    ")
            else block(inline(part))
        )
        for part in words.split("\n\n")
        if part.strip()
    )


def aside(html: str, colour: str = GREY, role: str = "note") -> str:
    style = f"border-left:4px solid {colour};padding:2px 12px;margin:4px 0;max-width:780px"
    return f'<div role="{role}" style="{style}">{html}</div>'


def folded(title: str, html: str) -> str:
    summary = f'<summary style="cursor:pointer"><b>{escape(title)}</b></summary>'
    return f'<details style="margin:4px 0">{summary}{html}</details>'


def fraction(top: object, bottom: object) -> str:
    """One piece of HTML over another. The unseen slash is for screen readers and for copying."""
    whole = "display:inline-block;vertical-align:middle;text-align:center;line-height:1.35;margin:3px"
    return (
        f'<span style="{whole}">'
        f'<span style="display:block;border-bottom:1px solid;padding:0 3px">{top}</span>'
        '<span style="display:block;font-size:0">/</span>'
        f'<span style="display:block">{bottom}</span></span>'
    )


def table(columns: Columns) -> Panel:
    """A table from its columns. The first column names the rows."""
    rows = [list(columns), *zip(*columns.values(), strict=True)]
    cells = [[f"{int(cell):,}" if isinstance(cell, Integral) else str(cell) for cell in row] for row in rows]

    def cell(words: str, row: int, column: int) -> str:
        tag = "td" if row and column else "th"
        style = f"padding:3px 12px;line-height:1.5;border-bottom:1px solid {GREY};text-align:"
        return f'<{tag} style="{style}{"right" if column else "left"}">{escape(words)}</{tag}>'

    lines = [
        f"<tr>{''.join(cell(words, r, c) for c, words in enumerate(row))}</tr>" for r, row in enumerate(cells)
    ]
    html = (
        '<table style="border-collapse:collapse;margin:6px 0;font-size:14px;table-layout:auto">'
        f"<thead>{lines[0]}</thead><tbody>{''.join(lines[1:])}</tbody></table>"
    )
    return Panel(html, "\n".join(" | ".join(row) for row in cells))
