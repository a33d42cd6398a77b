"""The club player's rule: a score for each move, which can be added up at the table."""

from domino_lib.dominoes.line import Move
from domino_lib.dominoes.rules import ends_after, next_seat
from domino_lib.dominoes.view import SeatView

# Added to the pips of the tile.
DOUBLE = 6
# For each tile that would fit afterwards.
OWN_TILE = 2
UNSEEN_TILE = -3
# For each of the two ends that the move leaves.
PARTNERS_SUIT = 2
OPPONENTS_SUIT = -4
NEXT_PLAYER_PASSED = 5
PARTNER_PASSED = -3


def suits_of(view: SeatView, seat: int) -> set[int]:
    """A player's suits are the numbers that their tiles have left showing."""
    moves = [turn.move for turn in view.history if turn.move and turn.seat == seat]
    return {number for tile, on in moves for number in tile if number != on or tile.is_double}


def opponents(view: SeatView) -> list[int]:
    return [seat for seat in range(len(view.setup.dealt)) if seat not in (view.seat, view.partner)]


def _worth_of_an_end(view: SeatView, number: int) -> int:
    worth = 0
    lacks = view.lacks
    if any(number in suits_of(view, seat) for seat in opponents(view)):
        worth += OPPONENTS_SUIT
    if number in lacks[next_seat(view.seat, len(lacks))]:
        worth += NEXT_PLAYER_PASSED
    if view.partner is not None:
        if number in suits_of(view, view.partner):
            worth += PARTNERS_SUIT
        if number in lacks[view.partner]:
            worth += PARTNER_PASSED
    return worth


def tiles_kept_that_fit(view: SeatView, move: Move) -> int:
    return sum(tile != move.tile for tile in view.hand.showing(*ends_after(view.ends, move)))


def club_score(view: SeatView, move: Move) -> int:
    score = move.tile.weight
    if move.tile.is_double:
        score += DOUBLE
    score += OWN_TILE * tiles_kept_that_fit(view, move)
    score += UNSEEN_TILE * len(view.tiles_that_answer(move))
    return score + sum(_worth_of_an_end(view, end) for end in ends_after(view.ends, move))


def club_order(view: SeatView, moves: list[Move]) -> list[Move]:
    """The moves, best first. A tie goes to the heavier tile, and then to covering the higher number."""

    def rank(move: Move) -> tuple[int, int, int]:
        covered = move.tile[0] if move.on is None else move.on
        return club_score(view, move), move.tile.weight, covered

    return sorted(moves, key=rank, reverse=True)
