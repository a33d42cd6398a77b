"""Exercises that check themselves. These names are all that a teacher needs to add one."""

from domino_lib.exercises import questions
from domino_lib.exercises.definition import all_exercises, define, exercise, require
from domino_lib.exercises.kinds import (
    Chance,
    Choice,
    Count,
    Formula,
    Function,
    Number,
    OneTile,
    Play,
    Suits,
    TileSet,
)
from domino_lib.exercises.problem import Mistake, Problem
from domino_lib.exercises.progress import guess, reveal, summary

__all__ = [
    "Chance", "Choice", "Count", "Formula", "Function", "Mistake", "Number", "OneTile", "Play", "Problem",
    "Suits", "TileSet", "all_exercises", "define", "exercise", "guess", "questions", "require", "reveal",
    "summary",
]  # fmt: skip
