"""The library's pictures, and those that only this course needs. Notebooks know this package as `draw`."""

from domino_course.diagrams import (
    blank,
    board,
    dice,
    frequency_tree,
    normal_curve,
    probability_tree,
    table,
    two_way_table,
    venn_diagram,
)
from domino_course.dominoes.game_tree import tree
from domino_course.views.draw.card import card
from domino_course.views.draw.holdings import holdings
from domino_course.views.draw.named_bars import bars
from domino_course.views.draw.probability_scale import scale
from domino_course.views.draw.rolls import dice_grid
from domino_course.views.draw.set_graph import graph
from domino_course.views.draw.two_groups import venn
from domino_lib.pictures import caption, hands, line, position, square, stack, tiles, triangle

__all__ = [
    "bars", "blank", "board", "caption", "card", "dice", "dice_grid", "frequency_tree", "graph", "hands",
    "holdings", "line", "normal_curve", "position", "probability_tree", "scale", "square", "stack", "table",
    "tiles", "tree", "triangle", "two_way_table", "venn", "venn_diagram",
]  # fmt: skip
