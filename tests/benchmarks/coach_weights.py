"""Fits the weights in the coach's `strength.py` to the rated causes, and tries the present ones on others.

Run it after a change to a cause, to a measure or to the evidence that a cause needs, and copy in the weights.
"""

from collections import defaultdict
from statistics import fmean

import numpy as np

from domino_lib.dominoes.coach.explanation.evidence import is_borne_out
from domino_lib.dominoes.coach.explanation.reasons import causes
from domino_lib.dominoes.coach.explanation.strength import TERMS, damped
from tests.dominoes.rated_causes import MISLEADING, REAL, rated_positions

PENALTY = 0.04  # on the square of each weight, which keeps those of a rare kind finite
NEWTON_STEPS = 25


def fitted(measures, ratings):
    """Two logistic regressions with the same weights: that a cause is real, and that it does no harm."""
    count = len(ratings)
    rows = np.block([[measures, np.zeros((count, 1))], [measures, np.ones((count, 1))]])
    outcomes = np.concatenate([ratings == REAL, ratings != MISLEADING])
    weights = np.zeros(rows.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-rows @ weights))
        curvature = (rows.T * chances * (1 - chances)) @ rows + PENALTY * np.eye(len(weights))
        weights += np.linalg.solve(curvature, rows.T @ (outcomes - chances) - PENALTY * weights)
    return weights[:-1].round(1).tolist()


def print_weights():
    examples = defaultdict(list)
    for rated in rated_positions(held_out=False):
        for cause in causes(rated.pair):
            if rated.rating(cause) and is_borne_out(rated.pair, cause):
                terms = TERMS[cause.kind]
                measures = [damped(measure) for _, measure in terms(rated.pair, cause)]
                examples[terms].append((cause.kind, measures, rated.rating(cause)))
    for terms, rows in examples.items():
        kinds, measures, ratings = map(np.array, zip(*rows, strict=True))
        names = np.unique(kinds)
        weights = fitted(np.hstack([kinds[:, None] == names, measures]), ratings)
        bases = dict(zip(names.tolist(), weights, strict=False))
        print(f"{terms.__name__}, {len(rows)} causes: {weights[len(names) :]} {bases}")


def print_trial():
    given = [rated.given() for rated in rated_positions(held_out=True)]
    print(f"In {len(given)} other positions, the coach gives {fmean(map(len, given)):.1f} causes.")
    print(f"The first is a real reason in {fmean(ratings[:1] == [REAL] for ratings in given):.1%}.")
    print(f"One of them is a real reason in {fmean(REAL in ratings for ratings in given):.1%}.")
    print(f"One of them misleads in {fmean(MISLEADING in ratings for ratings in given):.1%}.")


if __name__ == "__main__":
    print_weights()
    print_trial()
