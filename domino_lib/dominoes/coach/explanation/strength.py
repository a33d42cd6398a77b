"""How likely a cause is to be the real reason, from its kind and some measures of the trials.

It is a logistic regression on causes that a model rated. `tests/benchmarks/coach_weights.py` fits it.
"""

from collections.abc import Callable
from math import copysign, exp, sqrt

from domino_lib.dominoes.coach.explanation.candidate import LOSS, NOTABLE, WIN
from domino_lib.dominoes.coach.explanation.causes import FOR_LATER, NUMBERS, REPLIES, YOUR_ENDS, Cause, Kind
from domino_lib.dominoes.coach.explanation.contrast import Contrast
from domino_lib.dominoes.coach.explanation.missed_turn import lets_in

Terms = list[tuple[float, float]]  # each weight with its measure

# The log odds of each kind, before its terms are added.
BASE: dict[Kind, float] = {
    "way out": -0.2,
    "free turn": -0.8,
    "own end": -1.6,
    "both ends": -3.2,
    "long suit": -4.1,
    "follow": -3.4,
    "freed tile": -4.6,
    "run": -2.2,
    "link": -2.8,
    "lone tile": -1.5,
    "spare move": 0.7,
    "opening reply": -8.8,
    "covering reply": -9.3,
    "double": -7.1,
    "pips": -2.4,
    "known lack": -2.5,
    "lacks": -3.9,
    "their suit": -4.5,
    "scarce end": -5.6,
    "holds": -5.3,
    "dead double": -5.1,
    "block": -7.5,
    "closing tile": -7.2,
    "open": -2.2,
    "no block": -2.6,
}


def _passes_elsewhere(pair: Contrast, seat: int | None) -> float:
    """The largest change in anyone else's chance of a pass. It points to another cause."""
    return max(0, *(pair.passes(other) for other in range(pair.best.players) if other != seat))


def _share_elsewhere(pair: Contrast, seat: int) -> float:
    """The largest part of the lead that comes of how another player fares."""
    return max(pair.of_the_lead(pair.share(other)) for other in range(pair.best.players) if other != seat)


def _tiles_to_go(pair: Contrast) -> int:
    return min(len(pair.best.kept), *pair.best.table.view.sizes[1:])


def _of_a_number(pair: Contrast, cause: Cause) -> Terms:
    best, seat = pair.best, cause.seat
    holds = best.holds_for(seat, cause.number or 0)
    news = abs(best.mean(holds) - holds.mean())  # what the choices say of this number
    return [
        (-0.4, _share_elsewhere(pair, seat)),
        (1.9, pair.of_the_lead(pair.share(seat))),
        (2.9, pair.passes(seat)),
        (1.6, pair.may_go_out(seat)),
        (0.7, cause.size),
        (1.4, cause.number in best.ends),
        (2.1, lets_in(pair, cause)),
        (-3.0, _passes_elsewhere(pair, None)),
        (1.9, news * max(pair.of_the_lead(pair.lead - pair.unread_lead), 0)),
        (0.5, best.players == 2),
        (0.8, best.ends == (cause.number, cause.number)),
    ]


def _of_following(pair: Contrast, cause: Cause) -> Terms:
    best, yours = pair.best, [tile for tile in pair.best.kept if cause.number in tile]
    # The 0-0 costs nothing to keep, unless you could have gone out.
    has_double = any(tile.is_double and (tile.weight or pair.may_go_out(0) > NOTABLE) for tile in yours)
    return [
        (1.0, pair.passes(0)),
        (0.8, pair.of_the_lead(pair.share(0))),
        (2.0, len(yours)),
        (1.9, has_double),
        (1.0, cause.number == best.opened),
        (-0.2, best.ends == (cause.number, cause.number)),
        (-0.1, pair.lead / pair.point),
        (-0.8, _share_elsewhere(pair, 0)),
    ]


def _of_your_ends(pair: Contrast, cause: Cause) -> Terms:
    best = pair.best
    return [
        (3.0, pair.passes(0)),
        (1.6, pair.more_outs),
        (1.6, sum(cause.number in tile for tile in best.kept)),
        (1.7, best.ends == (cause.number, cause.number)),
        (1.5, _tiles_to_go(pair)),
        (-0.7, _passes_elsewhere(pair, 0)),
    ]


def _of_a_reply(pair: Contrast, cause: Cause) -> Terms:
    seat = cause.seat
    return [
        (1.1, pair.of_the_lead(pair.share(seat))),
        (3.8, pair.passes(seat)),
        (1.4, pair.may_go_out(seat)),
        (5.0, cause.size),
        (-1.4, _passes_elsewhere(pair, seat)),
    ]


def _of_later(pair: Contrast, cause: Cause) -> Terms:
    return [
        (1.8, pair.more_outs),
        (2.8, pair.may_go_out(0)),
        (0.1, _tiles_to_go(pair)),
        (0.3, pair.passes(0)),
        (-0.4, pair.lead / pair.point),
        (-1.7, _passes_elsewhere(pair, 0)),
    ]


def _of_a_double(pair: Contrast, cause: Cause) -> Terms:
    stuck = pair.rival.mean(pair.rival.never_played(pair.best.move.tile))
    return [
        (1.1, stuck),
        (4.4, _tiles_to_go(pair)),
        (0.9, pair.best.move.tile.weight),
        (-2.4, _passes_elsewhere(pair, 0)),
    ]


def _of_pips(pair: Contrast, cause: Cause) -> Terms:
    return [
        (2.8, cause.size),
        (1.7, pair.by_your_pips()),
        (-2.3, pair.best.chance(WIN)),
        (-0.4, pair.lead / pair.point),
        (-2.6, _passes_elsewhere(pair, None)),
    ]


def _of_a_dead_double(pair: Contrast, cause: Cause) -> Terms:
    return [(7.9, cause.size)]


def _of_more_blocks(pair: Contrast, cause: Cause) -> Terms:
    blocks = pair.best.mean(pair.best.blocked)
    return [(5.4, pair.more_blocks_that(WIN)), (1.0, pair.of_the_lead(cause.size)), (6.4, blocks)]


def _of_fewer_blocks(pair: Contrast, cause: Cause) -> Terms:
    return [(4.8, -pair.more_blocks_that(LOSS)), (-1.3, pair.more_played)]


TERMS: dict[Kind, Callable[[Contrast, Cause], Terms]] = {
    **dict.fromkeys(NUMBERS, _of_a_number),
    **dict.fromkeys(YOUR_ENDS, _of_your_ends),
    "follow": _of_following,
    "freed tile": _of_following,
    **dict.fromkeys(REPLIES, _of_a_reply),
    **dict.fromkeys(FOR_LATER, _of_later),
    "double": _of_a_double,
    "pips": _of_pips,
    "dead double": _of_a_dead_double,
    "block": _of_more_blocks,
    "closing tile": _of_more_blocks,
    "open": _of_fewer_blocks,
    "no block": _of_fewer_blocks,
}


def damped(measure: float) -> float:
    """So that no one large measure settles it."""
    return copysign(sqrt(abs(measure)), measure)


def chance_of_being_real(pair: Contrast, cause: Cause) -> float:
    log_odds = sum(weight * damped(measure) for weight, measure in TERMS[cause.kind](pair, cause))
    return 1 / (1 + exp(-BASE[cause.kind] - log_odds))
