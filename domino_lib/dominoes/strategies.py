"""Ways to choose a move. Each gets what its seat can see, two or more legal moves, and a generator."""

from random import Random

from domino_lib.dominoes.club_rule import club_order
from domino_lib.dominoes.coach.judgement import SAMPLES, judging
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.rules import ends_after
from domino_lib.dominoes.view import SeatView

__all__ = ["at_random", "club", "doubles_first", "ends_after", "expert", "heaviest", "keep_options"]


def at_random(view: SeatView, moves: list[Move], rng: Random) -> Move:
    """Any tile on any end that it fits."""
    return rng.choice(moves)


def heaviest(view: SeatView, moves: list[Move], rng: Random) -> Move:
    """The tile with the most pips."""
    return max(moves, key=lambda move: move.tile.weight)


def doubles_first(view: SeatView, moves: list[Move], rng: Random) -> Move:
    """The heaviest double, or with no double the heaviest tile."""
    return max(moves, key=lambda move: (move.tile.is_double, move.tile.weight))


def keep_options(view: SeatView, moves: list[Move], rng: Random) -> Move:
    """Weight, plus 10 for a double, plus 4 for each of your tiles that would fit afterwards."""

    def score(move: Move) -> int:
        left, right = ends_after(view.ends, move)
        fits = [tile for tile in view.hand.showing(left, right) if tile != move.tile]
        for_a_double = 10 if move.tile.is_double else 0
        return move.tile.weight + for_a_double + 4 * len(fits)

    return max(moves, key=score)


def club(view: SeatView, moves: list[Move], rng: Random) -> Move:
    """The best score by the club rule, which counts the unseen tiles and reads the suits and passes."""
    return club_order(view, moves)[0]


def expert(view: SeatView, moves: list[Move], rng: Random) -> Move:
    """The coach's move: the one that does best over many deals that fit what this seat has seen."""
    *_, judgement = judging(Table.seen_from(view), moves, SAMPLES, seed=rng.getrandbits(32), move_only=True)
    return judgement.best
