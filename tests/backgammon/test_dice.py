from itertools import combinations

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


@pytest.mark.parametrize(
    ("distance", "blocked", "cause"),
    [(0, (), "less than 1"), (25, (), "more than 24"), (2.5, (), "whole"), (6, [6], "both"), (6, 3, "list")],
)
def test_impossible_shots(distance, blocked, cause):
    with pytest.raises(ValueError, match=cause):
        backgammon.shots(distance, blocked)
