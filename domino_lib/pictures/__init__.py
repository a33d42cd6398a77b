"""Everything that the lessons draw. Notebooks know this package as `draw`."""

from domino_lib.pictures.backgammon import board, dice_grid
from domino_lib.pictures.canvas import caption, stack
from domino_lib.pictures.card import card
from domino_lib.pictures.diagrams import bars, graph, venn
from domino_lib.pictures.dominoes import hands, line, position, square, tiles, triangle
from domino_lib.pictures.dominoes import palette as palette
from domino_lib.pictures.holdings import holdings
from domino_lib.pictures.markup import table
from domino_lib.pictures.trees import tree

__all__ = [
    "bars", "board", "caption", "card", "dice_grid", "graph", "hands", "holdings", "line", "position",
    "square", "stack", "table", "tiles", "tree", "triangle", "venn",
]  # fmt: skip
