"""The causes that the coach gives are mostly those that a model rated as the real reason."""

from itertools import islice
from statistics import fmean

import numpy as np
import pytest

from tests.benchmarks.coach_weights import fitted
from tests.dominoes.rated_causes import MISLEADING, REAL, SIDE_ISSUE, rated_positions


def test_the_real_reason_is_usually_given_and_usually_first():
    given = [rated.given() for rated in islice(rated_positions(held_out=True), 180)]
    assert fmean(ratings[:1] == [REAL] for ratings in given) > 0.78
    assert fmean(REAL in ratings for ratings in given) > 0.85
    assert fmean(MISLEADING in ratings for ratings in given) < 0.045


def test_the_fit_finds_the_weights_that_made_the_ratings():
    generator = np.random.default_rng(0)
    measures = np.column_stack([np.ones(20_000), generator.normal(size=20_000)])
    scores = measures @ [-1, 2] + generator.logistic(size=20_000)
    ratings = np.select([scores > 0, scores > -3], [REAL, SIDE_ISSUE], MISLEADING)
    assert fitted(measures, ratings) == pytest.approx([-1, 2], abs=0.11)
