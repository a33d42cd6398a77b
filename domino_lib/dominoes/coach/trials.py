"""Trying every move on the same deals."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from domino_lib.dominoes.coach.batch import NO_TILE, Batch, Reals
from domino_lib.dominoes.coach.endgame import finished
from domino_lib.dominoes.coach.sampling import Numbers, listed_deals, sampled_deals
from domino_lib.dominoes.game import Game
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.view import SeatView

# The model of the other players: a softmax of the club rule's scores, mixed with a uniform random move.
TEMPERATURE = 6
RANDOM_MOVE_RATE = 0.2
USUAL_TILES = 28  # dealt in all

# These keep a batch to a few hundredths of a second.
TILES_AT_A_TIME = 25_000
MOST_AT_A_TIME = 400


class Trials(NamedTuple):
    """Your net score by move and deal, how much each deal counts, and how the play went."""

    nets: Reals
    weights: Reals
    deals: Numbers
    turns: tuple[Numbers, ...]  # for each batch, the numbers covered and left, by turn, half, move and deal

    def joined(self, more: "Trials") -> "Trials":
        nets, weights = np.hstack([self.nets, more.nets]), np.hstack([self.weights, more.weights])
        return Trials(nets, weights, np.vstack([self.deals, more.deals]), self.turns + more.turns)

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


def solved_trials(table: Table, moves: Sequence[Move]) -> Trials:
    """Every deal, with the best play that needs no sight of the others' tiles."""
    start = Game((), 0, table.ends, table.moves, table.turns, is_over=False, setup=table.setup)
    games = {deal: start._replace(hands=hands) for deal, hands in enumerate(table.each_deal())}
    nets = np.zeros((len(moves), len(games)))
    turns = np.full((len(table.players) * sum(table.view.sizes), 2, *nets.shape), NO_TILE)
    for place, move in enumerate(moves):
        for deal, game in finished(games, move).items():
            nets[place, deal] = game.result.nets[0]
            for turn, (_, played, _) in enumerate(game.history[len(table.turns) :]):
                if played:
                    covered = played.tile[0] if played.on is None else played.on
                    turns[turn, :, place, deal] = covered, played.tile.other(covered)
    (deals,) = listed_deals(table, at_a_time=len(games))
    return Trials(nets, np.ones(len(games)), deals, (turns,))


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
        nets = batch.play_out(first=1).reshape(len(moves), -1)
        yield Trials(nets, weights, deals, (np.array(batch.log).reshape(-1, 2, *nets.shape),))


def replayed(view: SeatView, deals: Numbers) -> tuple[Batch, Reals]:
    """The deals after the turns so far, each weighted by the chance that the others would have played so."""
    batch, chances = Batch(view, deals), np.ones(len(deals))
    for seat, move, ends in view.history:
        if move is None:
            batch.knock(seat, np.arange(len(deals)))
            continue
        if seat != 0 and ends:
            chances *= _chance_of_choosing(batch, seat, move)
        batch.make(seat, [move])
    # A bigger deal has more choices, and wider ones. Read at full strength, they leave few deals that count.
    strength = min(USUAL_TILES / sum(view.setup.dealt), 1) ** 2
    return batch, chances**strength


def _chance_of_choosing(batch: Batch, seat: int, move: Move) -> Reals:
    options = batch.options(seat)
    appeal = np.exp(batch.club_scores(seat, options) / TEMPERATURE)
    is_the_move = (options.covered == move.on) & (options.covered + options.showing == move.tile.weight)
    by_the_rule = np.bincount(options.deal, appeal * is_the_move) / np.bincount(options.deal, appeal)
    return (1 - RANDOM_MOVE_RATE) * by_the_rule + RANDOM_MOVE_RATE / np.bincount(options.deal)
