"""Lesson 0."""

from tests.questions.by_hand import pips, showing


def first_weight(seen):
    return pips(seen.tiles)


def first_fit(seen):
    return showing(seen.mine, seen.ends)
