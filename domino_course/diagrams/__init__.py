"""The diagrams of a textbook, which can have blanks. Notebooks reach these through `draw`."""

from domino_course.diagrams.backgammon import board, dice
from domino_course.diagrams.branching import frequency_tree, probability_tree
from domino_course.diagrams.labels import blank
from domino_course.diagrams.number_lines import normal_curve
from domino_course.diagrams.tables import table
from domino_course.diagrams.two_way_tables import two_way_table
from domino_course.diagrams.venn_diagrams import venn_diagram

__all__ = [
    "blank", "board", "dice", "frequency_tree", "normal_curve", "probability_tree", "table", "two_way_table",
    "venn_diagram",
]  # fmt: skip
