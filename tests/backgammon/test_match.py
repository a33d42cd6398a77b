from itertools import product

import pytest

from domino_lib.backgammon import match_chance, match_take_point
from domino_lib.errors import Impossible

SCORES = list(product(range(1, 10), repeat=2))


def test_one_of_the_two_players_wins():
    for mine, theirs in [*SCORES, (0, 4)]:
        assert match_chance(mine, theirs) + match_chance(theirs, mine) == pytest.approx(1, abs=1e-12)


def test_every_point_won_helps():
    for mine, theirs in SCORES:
        assert match_chance(mine - 1, theirs) > match_chance(mine, theirs)


def test_trailing_seven_one_to_ten():
    passing, losing, winning = match_chance(9, 2), match_chance(9, 1), match_chance(7, 3)
    assert (passing, losing, winning) == (0.09803, 0.05598, 0.23791)
    dead = match_take_point(passing, losing, winning)
    with_gammons = match_take_point(passing, 0.8 * losing + 0.2 * match_chance(9, 0), winning)
    leaders = match_take_point(match_chance(3, 7), match_chance(3, 5), match_chance(0, 9))
    percentages = [round(100 * float(point), 1) for point in (dead, with_gammons, dead * (1 - leaders))]
    assert percentages == [23.1, 27.6, 15.6]


@pytest.mark.parametrize(
    ("score", "cause"),
    [((10, 3), "more than 9"), ((3, -1), "negative"), ((2.5, 3), "whole"), ((0, 0), "both players")],
)
def test_scores_outside_the_table_are_refused(score, cause):
    with pytest.raises(Impossible, match=cause):
        match_chance(*score)
