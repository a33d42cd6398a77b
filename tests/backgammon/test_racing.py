from itertools import product

import pytest

from domino_lib.backgammon import bearoff, doubling_window, race
from domino_lib.errors import Impossible

# With 100 pips to go: their count, the chance of winning, no double, no redouble, and a double taken.
KNOWN = [
    (100, 0.576314, 0.232305, 0.369643, 0.002299),
    (109, 0.727082, 0.720014, 0.75888, 0.729907),
    (110, 0.741727, 0.767352, 0.798285, 0.799658),
    (113, 0.782739, 0.879843, 0.89464, 0.994076),
    (114, 0.795414, 0.905639, 0.917367, 1.05391),
]


@pytest.mark.parametrize("row", KNOWN)
def test_known_races(row):
    found = race(100, row[0])
    figures = (found.win, found.no_double, found.no_redouble, found.double_take)
    assert figures == pytest.approx(row[1:], abs=1e-6)
    assert all(type(figure) is float for figure in figures)


def test_a_race_inside_the_home_board_is_a_bearoff_ties_and_all():
    for mine, theirs in product(range(1, 7), repeat=2):
        model, exact = race(mine, theirs), bearoff([mine], [theirs])
        assert (model.win, model.action) == (float(exact.win), exact.action)


@pytest.mark.parametrize(
    ("pips", "window"),
    [(100, (9, 10, 13)), (50, (4, 5, 7)), (150, (13, 14, 17)), (6, (-5, -5, 0)), (5, (-4, -4, None))],
)
def test_windows(pips, window):
    assert doubling_window(pips) == window


def test_every_window_agrees_with_the_actions_at_every_lead():
    for pips in range(1, 151):
        double, redouble, last_take = doubling_window(pips)
        for theirs in range(max(1, pips - 15), min(pips + 25, 150) + 1):
            found, lead = race(pips, theirs), theirs - pips
            assert (found.action != "no double") == (lead >= double)
            assert (found.redouble_action != "no redouble") == (lead >= redouble)
            assert (found.double_take <= 1) == (last_take is not None and lead <= last_take)


@pytest.mark.parametrize(
    ("pips", "cause"), [(151, "more than 150"), (0, "less than 1"), (9.5, "whole"), ([6], "whole")]
)
def test_impossible_counts_are_refused(pips, cause):
    for call in (lambda: race(pips, 50), lambda: race(50, pips), lambda: doubling_window(pips)):
        with pytest.raises(Impossible, match=cause):
            call()


def test_the_yes_or_no_of_a_decision_agrees_with_its_words():
    for mine, theirs in product(range(1, 40), repeat=2):
        decision = race(mine, theirs)
        assert decision.doubles == (decision.action != "no double")
        assert decision.redoubles == (decision.redouble_action != "no redouble")
        assert decision.takes == (not decision.action.endswith(", pass"))
