"""Lesson 10."""

import re
from fractions import Fraction
from itertools import count, product
from statistics import pvariance

from scipy.stats import binom

from tests.questions.by_hand import (
    mean,
    only_best,
    repeating,
    share,
    showing,
)


def standard_error(wins, root):
    return binom.std(root**2, wins / 100) / root**2


def shrink_the_error(games, times):
    wanted = binom.std(games, 0.5) / games / times
    return next(more for more in count(games, games) if binom.std(more, 0.5) / more <= wanted * (1 + 1e-9))


def is_it_evidence(wins, root):
    low, high = binom.interval(0.9545, root**2, wins / 100)
    return "better" if low > root**2 / 2 else "worse" if high < root**2 / 2 else "cannot tell"


def games_formula(m):
    return pvariance([Fraction(0), Fraction(1)]) / (Fraction(m, 100) / 2) ** 2


def swapped_seats(good, bad):
    return mean([good, -bad])


def keep_options(seen):
    def score(tile, ends):
        return sum(tile) + 10 * (tile[0] == tile[1]) + 4 * len(showing(seen.mine, ends) - {tile})

    return only_best({move: score(move[0], ends) for move, ends in seen.moves.items()})


def best_of_three(wins):
    return sum(repeating(Fraction(wins, 100), 3)[2:])


def many_comparisons(tries):
    return sum(repeating(Fraction(5, 100), tries)[1:])


def poll_margin(question):
    voters, supporters = map(int, re.findall(r"\d+", question.replace(",", ""))[:2])
    return 2 * binom.std(voters, supporters / voters) / voters


def poll_size(share, points):
    variance = pvariance([Fraction(home < share) for home in range(100)])
    return next(homes for homes in count(1) if 4 * variance / homes <= Fraction(points, 100) ** 2)


def two_polls(first, second):
    return share(product(range(100), repeat=2), lambda luck: (luck[0] < first) != (luck[1] < second))
