"""The explorers, drills and games. Notebooks know this package as `explore`."""

from domino_lib.widgets.drills import drills
from domino_lib.widgets.explorers.base_rates import base_rates
from domino_lib.widgets.explorers.bearoff import bearoff, race
from domino_lib.widgets.explorers.deals import deals
from domino_lib.widgets.explorers.deduction_grid import deduction_grid
from domino_lib.widgets.explorers.dice_sums import dice_sums
from domino_lib.widgets.explorers.first_game import first_game
from domino_lib.widgets.explorers.games.own_game import own_game
from domino_lib.widgets.explorers.games.play import play
from domino_lib.widgets.explorers.lab import lab
from domino_lib.widgets.explorers.line_reader import line_reader
from domino_lib.widgets.explorers.odds import odds
from domino_lib.widgets.explorers.own_tally import own_tally
from domino_lib.widgets.explorers.puzzles import puzzles
from domino_lib.widgets.explorers.replacement import replacement
from domino_lib.widgets.explorers.shots import shots
from domino_lib.widgets.explorers.solo_drill import solo_drill
from domino_lib.widgets.explorers.suits import suits
from domino_lib.widgets.explorers.take_or_pass import take_or_pass
from domino_lib.widgets.explorers.worked_hand import worked_hand
from domino_lib.widgets.mixed_test import mixed_test
from domino_lib.widgets.practice import practice

__all__ = [
    "base_rates", "bearoff", "deals", "deduction_grid", "dice_sums", "drills", "first_game", "lab",
    "line_reader", "mixed_test", "odds", "own_game", "own_tally", "play", "practice", "puzzles", "race",
    "replacement", "shots", "solo_drill", "suits", "take_or_pass", "worked_hand",
]  # fmt: skip
