"""The course's questions, one module for each lesson. Importing a module defines its exercises."""

from domino_lib.exercises.definition import all_exercises, exercise
from domino_lib.questions import (  # noqa: F401
    backgammon_dice,
    counting_habits,
    deal_arithmetic,
    doubling_cube,
    go_out_or_block,
    hypergeometric_odds,
    reading_the_table,
    set_anatomy,
    start_here,
    strategy_lab,
    weight_and_blocking,
)

__all__ = ["all_exercises", "exercise"]
