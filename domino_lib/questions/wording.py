"""Figures and tables, as a question writes them."""

from collections.abc import Sequence
from typing import SupportsFloat


def decimal(value: SupportsFloat) -> str:
    """A value whose decimal ends, in full.

    >>> decimal(3 / 8), decimal(2500), decimal(-0.1 - 0.2)
    ('0.375', '2,500', '−0.3')
    """
    return f"{float(value):,.10f}".rstrip("0").rstrip(".").replace("-", "−")


def in_columns(*rows: Sequence[object]) -> str:
    """A small table, as a paragraph. The first column names the rows."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    lines = []
    for name, *cells in rows:
        figures = [str(cell).rjust(width) for cell, width in zip(cells, widths[1:], strict=True)]
        lines.append("  ".join([str(name).ljust(widths[0]), *figures]))
    return "\n".join(f"    {line}" for line in lines)
