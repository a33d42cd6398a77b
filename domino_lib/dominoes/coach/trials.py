"""Trying every move on the same deals."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from domino_lib.dominoes.coach.batch import Batch, Reals
from domino_lib.dominoes.coach.sampling import Numbers, listed_deals, sampled_deals
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.rules import RULES
from domino_lib.dominoes.search import Search
from domino_lib.dominoes.view import SeatView

# How the other players are taken to choose. A move that scores DOUBT more by the club rule is e times as
# likely, except that in a WHIM of their turns they play anything at all.
DOUBT = 4
WHIM = 0.2
TURNS_READ = 28  # with more, a few deals of a large set would take all the weight

# These keep a batch to a few hundredths of a second.
TILES_AT_A_TIME = 25_000
MOST_AT_A_TIME = 400
SOLVED_AT_A_TIME = 10


class Trials(NamedTuple):
    """Your net score by move and deal, and how much each deal counts."""

    nets: Reals
    weights: Reals

    def joined(self, more: "Trials") -> "Trials":
        return Trials(np.hstack([self.nets, more.nets]), np.hstack([self.weights, more.weights]))

    @property
    def means(self) -> list[float]:
        return list(map(float, np.average(self.nets, axis=1, weights=self.weights)))

    @property
    def effective_deals(self) -> float:
        """So many deals of equal weight would tell as much."""
        return float(self.weights.sum() ** 2 / np.square(self.weights).sum())

    def errors(self, best: int) -> list[float]:
        """The standard error of each move's gap from the best. Luck that the two share cancels out."""
        gaps = self.nets[best] - self.nets
        surprises = gaps - np.average(gaps, axis=1, weights=self.weights, keepdims=True)
        return list(map(float, np.linalg.norm(surprises * self.weights, axis=1) / self.weights.sum()))

    def shares(self, move: int) -> tuple[float, float]:
        """The shares of the deals that the move won and lost, with all deals counting alike."""
        return float(np.mean(self.nets[move] > 0)), float(np.mean(self.nets[move] < 0))


def solved_trials(table: Table, moves: Sequence[Move]) -> Iterator[Trials]:
    """Every deal, face up and with perfect play, as in `advise`."""
    searches = (Search(hands, RULES[table.rules]) for hands in table.each_deal())
    while batch := list(islice(searches, SOLVED_AT_A_TIME)):
        nets = [[search.value(table.ends, move) for search in batch] for move in moves]
        yield Trials(np.array(nets, dtype=float), np.ones(len(batch)))


def played_trials(table: Table, moves: Sequence[Move], samples: int, seed: int) -> Iterator[Trials]:
    """Every deal, or `samples` of them if there are more, played out by club players."""
    tiles_to_lay = len(table.turns) + len(moves) * sum(table.view.sizes)
    at_a_time = min(TILES_AT_A_TIME // tiles_to_lay, MOST_AT_A_TIME)
    if table.deals <= samples:
        batches = listed_deals(table, at_a_time)
    else:
        batches = sampled_deals(table, samples, at_a_time, seed)
    for deals in batches:
        batch, weights = replayed(table.view, deals)
        batch = batch.repeated(len(moves))
        batch.make(0, moves)
        yield Trials(batch.play_out(first=1).reshape(len(moves), -1), weights)


def replayed(view: SeatView, deals: Numbers) -> tuple[Batch, Reals]:
    """The deals after the turns so far, and in each the chance that the others would have played so."""
    batch, weights = Batch(view, deals), np.ones(len(deals))
    first_read = max(len(view.history) - TURNS_READ, 1)  # the opening is not read
    for turn, (seat, move, _) in enumerate(view.history):
        if move is None:
            batch.knock(seat, np.arange(len(deals)))
            continue
        if seat != 0 and turn >= first_read:
            weights *= _chance_of_choosing(batch, seat, move)
        batch.make(seat, [move])
    return batch, weights


def _chance_of_choosing(batch: Batch, seat: int, move: Move) -> Reals:
    options = batch.options(seat)
    appeal = np.exp(batch.club_scores(seat, options) / DOUBT)
    is_the_move = (options.covered == move.on) & (options.covered + options.showing == move.tile.weight)
    by_the_rule = np.bincount(options.deal, appeal * is_the_move) / np.bincount(options.deal, appeal)
    return (1 - WHIM) * by_the_rule + WHIM / np.bincount(options.deal)
