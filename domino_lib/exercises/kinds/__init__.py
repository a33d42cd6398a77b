"""The kinds of answer. Each knows how to read one, how to show it, and when two are the same."""

from domino_lib.exercises.kinds.choice import Choice
from domino_lib.exercises.kinds.formula import Formula
from domino_lib.exercises.kinds.function import Function
from domino_lib.exercises.kinds.kind import Kind
from domino_lib.exercises.kinds.number import Chance, Count, Number
from domino_lib.exercises.kinds.tiles import OneTile, Play, Suits, TileSet

__all__ = [
    "Chance", "Choice", "Count", "Formula", "Function", "Kind", "Number", "OneTile", "Play", "Suits",
    "TileSet",
]  # fmt: skip
