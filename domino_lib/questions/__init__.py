"""The course's questions, one module for each lesson. Importing a module defines its exercises."""

from domino_lib.exercises.definition import all_exercises, exercise
from domino_lib.questions import (  # noqa: F401
    backgammon_dice,
    bayes,
    counting_habits,
    deal_arithmetic,
    doubling_cube,
    go_out_or_block,
    hypergeometric_odds,
    is_it_luck,
    reading_the_table,
    set_anatomy,
    start_here,
    strategy_lab,
    weight_and_blocking,
)

# These come last in their lessons, so they are defined last.
# isort: split
from domino_lib.questions import away  # noqa: F401

__all__ = ["all_exercises", "exercise"]
