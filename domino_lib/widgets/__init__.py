"""The explorers, drills and games. Notebooks know this package as `explore`."""

from domino_lib.widgets.bearoff import bearoff, race
from domino_lib.widgets.deals import deals
from domino_lib.widgets.deduction_grid import deduction_grid
from domino_lib.widgets.first_game import first_game
from domino_lib.widgets.lab import lab
from domino_lib.widgets.line_reader import line_reader
from domino_lib.widgets.odds import odds
from domino_lib.widgets.own_game import own_game
from domino_lib.widgets.play import play
from domino_lib.widgets.puzzles import puzzles
from domino_lib.widgets.quiz import drills, practice
from domino_lib.widgets.replacement import replacement
from domino_lib.widgets.shots import shots
from domino_lib.widgets.solo_drill import solo_drill
from domino_lib.widgets.suits import suits
from domino_lib.widgets.take_or_pass import take_or_pass
from domino_lib.widgets.worked_hand import worked_hand

__all__ = [
    "bearoff", "deals", "deduction_grid", "drills", "first_game", "lab", "line_reader", "odds", "own_game",
    "play", "practice", "puzzles", "race", "replacement", "shots", "solo_drill", "suits", "take_or_pass",
    "worked_hand",
]  # fmt: skip
