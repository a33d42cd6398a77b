"""The mathematics of backgammon. Nothing here knows how it will be displayed."""

from domino_lib.backgammon.bearing_off import after_roll, bearoff, rolls_to_clear
from domino_lib.backgammon.cube import CubeDecision, match_take_point, take_point
from domino_lib.backgammon.dice import ROLLS, hitting_rolls, shots, steps
from domino_lib.backgammon.match import match_chance
from domino_lib.backgammon.racing import DoublingWindow, doubling_window, race

__all__ = [
    "ROLLS",
    "CubeDecision",
    "DoublingWindow",
    "after_roll",
    "bearoff",
    "doubling_window",
    "hitting_rolls",
    "match_chance",
    "match_take_point",
    "race",
    "rolls_to_clear",
    "shots",
    "steps",
    "take_point",
]
