"""The Jupyter host: the only module that knows of IPython and widgets."""

from IPython import get_ipython

from domino_lib.dominoes.line import Line
from domino_lib.dominoes.tiles import Tile, Tiles
from domino_lib.pictures import dominoes


def draw_tiles_in_cells() -> None:
    """Make a tile, a row of tiles or a line show as its picture."""
    if shell := get_ipython():
        html = shell.display_formatter.formatters["text/html"]
        html.for_type(Tile, lambda tile: dominoes.tiles(tile).html)
        html.for_type(Tiles, lambda row: dominoes.tiles(row).html)
        html.for_type(Line, lambda line: dominoes.line(line).html)
