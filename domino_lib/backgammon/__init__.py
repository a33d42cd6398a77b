"""The mathematics of backgammon. Nothing here knows how it will be displayed."""

from domino_lib.backgammon.dice import ROLLS, hitting_rolls, shots, steps

__all__ = ["ROLLS", "hitting_rolls", "shots", "steps"]
