"""The questions that end each lesson, set away from both games. Their topics do not name the method."""

from domino_lib.questions.away import (  # noqa: F401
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
    strategy_lab,
    weight_and_blocking,
)
