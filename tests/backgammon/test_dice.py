from itertools import combinations, repeat

import pytest

from domino_lib import backgammon
from tests.questions.by_hand import ROLLS, hits


def test_every_distance():
    oeis_a055100 = [11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3, 0, 0, 1, 1, 0, 1, 0, 1, 0, 0, 0, 1]
    assert [backgammon.shots(distance) for distance in range(1, 25)] == oeis_a055100


@pytest.mark.parametrize(
    ("distance", "blocked", "shots"),
    [(6, [3], 16), (6, [1, 2, 3, 4, 5], 11), (8, [2, 6], 3), (9, [6], 4), (12, [6], 1), (4, [2], 13)],
)
def test_known_blocks(distance, blocked, shots):
    assert backgammon.shots(distance, blocked) == shots


def test_any_two_blocks_against_a_walk_along_the_board():
    for distance in range(1, 25):
        for blocked in combinations(set(range(1, 11)) - {distance}, 2):
            assert backgammon.hitting_rolls(distance, blocked) == [
                r for r in ROLLS if hits(distance, r, blocked)
            ]


def test_several_blots_against_a_walk_to_each():
    assert backgammon.shots([3, 8]) == 18
    for blots in [*combinations(range(1, 13), 2), (1, 7, 20), (6, 6), (9,), ()]:
        for blocked in ({2, 5} - set(blots), set()):
            expected = [roll for roll in ROLLS if any(hits(blot, roll, blocked) for blot in blots)]
            assert backgammon.hitting_rolls(blots, blocked) == expected


@pytest.mark.parametrize(
    ("distance", "blocked", "cause"),
    [
        ([3, 25], (), "more than 24"),
        ([3, 8], [8], "8 away"),
        ("38", (), "whole"),
        (repeat(3), (), "only 24"),
        (0, (), "less than 1"),
        (25, (), "more than 24"),
        (2.5, (), "whole"),
        (6, [6], "both"),
        (6, 3, "list"),
    ],
)
def test_impossible_shots(distance, blocked, cause):
    with pytest.raises(ValueError, match=cause):
        backgammon.shots(distance, blocked)
