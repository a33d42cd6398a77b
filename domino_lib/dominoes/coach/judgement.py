"""What each move is worth, and which moves are clearly worse than the best."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from domino_lib.dominoes.club_rule import club_order
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.rules import RULES

if TYPE_CHECKING:
    from domino_lib.dominoes.coach.trials import Trials

SAMPLES = 2_000
# An ending this small is solved. With more deals, it misleads to suppose that the others see every tile.
MOST_SOLVED_DEALS = 12
MOST_SOLVED_TILES = 12

SIGNIFICANT_GAP = 2.5  # standard errors; more than the usual 2, since the gaps are looked at again and again
FEWEST_DEALS = 30  # of equal weight, before a standard error is trusted
TOLERANCE = 0.25  # points


class MoveValue(NamedTuple):
    """How a move did."""

    value: float
    margin: float  # how much of its gap from the best could be luck
    unread_value: float  # with all deals counting alike, whatever the others chose to play
    place: int  # among the moves of the trials


class Judgement(NamedTuple):
    """The outlook for each move, best first, over so many deals. They are `exact` if no others fit."""

    table: Table
    outlooks: dict[Move, MoveValue]
    deals: int
    exact: bool
    trials: "Trials"

    @property
    def best(self) -> Move:
        return next(iter(self.outlooks))

    @property
    def is_solved(self) -> bool:
        """Whether the others played each deal perfectly, with every tile in sight."""
        return self.exact and _is_small_ending(self.table, self.deals)

    def cost(self, move: Move) -> float:
        return self.outlooks[self.best].value - self.outlooks[move].value

    def unread_cost(self, move: Move) -> float:
        return self.outlooks[self.best].unread_value - self.outlooks[move].unread_value

    @property
    def close(self) -> tuple[Move, ...]:
        """The other moves that cannot be told from the best."""
        tolerance = TOLERANCE * point(self.table)
        _, *others = self.outlooks
        return tuple(move for move in others if self.cost(move) <= max(self.outlooks[move].margin, tolerance))

    @property
    def is_settled(self) -> bool:
        """Whether more deals would be wasted: any gap that is still in doubt is a tolerance."""
        return all(self.outlooks[move].margin <= TOLERANCE * point(self.table) for move in self.close)


def point(table: Table) -> float:
    """What counts as a point. A whole Jamaican game stands for the 20 or so of a hand scored in pips."""
    return 1 / 20 if RULES[table.rules].one_point else 1


def has_two_sides(table: Table) -> bool:
    return len(table.players) == 2 or RULES[table.rules].paired


def _is_small_ending(table: Table, samples: int) -> bool:
    few_deals = table.deals <= min(samples, MOST_SOLVED_DEALS)
    return has_two_sides(table) and few_deals and sum(table.view.sizes) <= MOST_SOLVED_TILES


def judging(
    table: Table, moves: Sequence[Move], samples: int, seed: int, move_only: bool = False
) -> Iterator[Judgement]:
    """The judgement after each batch of deals. With `move_only` it stops as soon as the move is settled.

    Advice takes every deal, since a lead that has only just become clear is usually too large.
    """
    # Only when needed, since a browser has to fetch NumPy.
    from domino_lib.dominoes.coach.trials import played_trials, solved_trials

    moves = club_order(table.view, moves)  # so that the club rule breaks a tie
    if _is_small_ending(table, samples):
        yield _judged(table, moves, solved_trials(table, moves))
        return
    so_far = None
    for batch in played_trials(table, moves, samples, seed):
        so_far = batch if so_far is None else so_far.joined(batch)
        judgement = _judged(table, moves, so_far)
        yield judgement
        if move_only and table.deals > samples and judgement.is_settled:
            return


def _judged(table: Table, moves: Sequence[Move], trials: "Trials") -> Judgement:
    means, deals = trials.means, len(trials.weights)
    order = sorted(range(len(moves)), key=means.__getitem__, reverse=True)
    exact = deals == table.deals
    if exact:
        margins = [0.0] * len(moves)
    elif trials.effective_deals < FEWEST_DEALS:
        margins = [inf] * len(moves)
    else:
        margins = [SIGNIFICANT_GAP * error for error in trials.errors(order[0])]
    outlooks = {
        moves[place]: MoveValue(means[place], margins[place], trials.nets[place].mean(), place)
        for place in order
    }
    return Judgement(table, outlooks, deals, exact, trials)
