"""Causes that a model rated, as a strong club player: the real reason, a side issue, or misleading.

Each line of the file has a record, the move that is spoken for, its rival, and the rating of each cause
by its kind, seat and number. The `held out` positions take no part in fitting the coach's weights.
"""

import json
from pathlib import Path
from typing import NamedTuple

from domino_lib import Table
from domino_lib.dominoes.coach.explanation.candidate import Candidate
from domino_lib.dominoes.coach.explanation.contrast import Contrast
from domino_lib.dominoes.coach.explanation.reasons import chosen_reasons
from domino_lib.dominoes.coach.explanation.wording import MOST_REASONS
from domino_lib.dominoes.coach.judgement import SAMPLES, judging

REAL, SIDE_ISSUE, MISLEADING = "R", "S", "X"


class Rated(NamedTuple):
    pair: Contrast
    ratings: dict[str, str]

    def rating(self, cause):
        """None if it was not rated."""
        return self.ratings.get(f"{cause.kind}/{cause.seat}/{cause.number}")

    def given(self):
        """The ratings of the causes that the coach gives, in order."""
        return [self.rating(reason.cause) for reason in chosen_reasons(self.pair, most=MOST_REASONS)]


def rated_positions(held_out):
    for line in Path(__file__).with_suffix(".jsonl").read_text(encoding="utf-8").splitlines():
        position = json.loads(line)
        if position["held out"] == held_out:
            table = Table.parse(position["record"].replace(", ", "\n"))
            *_, judgement = judging(table, table.moves, SAMPLES, seed=0)
            moves = {str(move): move for move in table.moves}
            pair = Contrast(*(Candidate(judgement, moves[name]) for name in position["moves"]))
            yield Rated(pair, position["ratings"])
