"""How likely a cause is to be the real reason, from its kind and some measures of the trials.

It is a logistic regression on causes that a model rated. `tests/benchmarks/coach_weights.py` fits it.
"""

from collections.abc import Callable
from math import copysign, exp, sqrt

from domino_lib.dominoes.coach.explanation.candidate import LOSS, WIN
from domino_lib.dominoes.coach.explanation.causes import FOR_LATER, NUMBERS, YOUR_ENDS, Cause, Kind
from domino_lib.dominoes.coach.explanation.contrast import Contrast
from domino_lib.dominoes.tiles import Tiles

Terms = list[tuple[float, float]]  # each weight with its measure

# The log odds of each kind, before its terms are added.
BASE: dict[Kind, float] = {
    "way out": 0.5,
    "free turn": -1.7,
    "own end": -1.8,
    "both ends": -2.9,
    "long suit": -4.6,
    "follow": -3.5,
    "freed tile": -4.7,
    "run": -2.1,
    "link": -2.5,
    "lone tile": -1.2,
    "spare move": 0.9,
    "double": -5.2,
    "pips": -2.9,
    "known lack": -2.2,
    "lacks": -3.5,
    "their suit": -4.0,
    "scarce end": -5.3,
    "holds": -4.8,
    "dead double": 2.3,
    "block": -7.4,
    "closing tile": -7.2,
    "open": -2.6,
    "no block": -2.9,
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
        (-0.5, _share_elsewhere(pair, seat)),
        (2.0, pair.of_the_lead(pair.share(seat))),
        (3.0, pair.passes(seat)),
        (1.6, pair.may_go_out(seat)),
        (0.7, cause.size),
        (1.3, cause.number in best.ends),
        (1.9, pair.lets_in(seat, cause.number)),
        (-3.2, _passes_elsewhere(pair, None)),
        (1.7, news * max(pair.of_the_lead(pair.lead - pair.unread_lead), 0)),
        (0.4, best.players == 2),
        (0.7, best.ends == (cause.number, cause.number)),
    ]


def _of_following(pair: Contrast, cause: Cause) -> Terms:
    best, yours = pair.best, Tiles(tile for tile in pair.best.kept if cause.number in tile)
    has_double = any(tile.is_double for tile in yours) and pair.is_worth_playing(yours)
    return [
        (1.0, pair.passes(0)),
        (0.7, pair.of_the_lead(pair.share(0))),
        (2.0, len(yours)),
        (2.0, has_double),
        (1.1, cause.number == best.opened),
        (-0.7, _share_elsewhere(pair, 0)),
    ]


def _of_your_ends(pair: Contrast, cause: Cause) -> Terms:
    best = pair.best
    return [
        (2.6, pair.passes(0)),
        (1.4, pair.more_outs),
        (2.0, sum(cause.number in tile for tile in best.kept)),
        (1.4, best.ends == (cause.number, cause.number)),
        (1.4, _tiles_to_go(pair)),
        (-0.2, _passes_elsewhere(pair, 0)),
    ]


def _of_later(pair: Contrast, cause: Cause) -> Terms:
    return [
        (2.0, pair.more_outs),
        (2.7, pair.may_go_out(0)),
        (0.5, pair.passes(0)),
        (-0.4, pair.lead / pair.point),
        (-2.0, _passes_elsewhere(pair, 0)),
    ]


def _of_a_double(pair: Contrast, cause: Cause) -> Terms:
    return [
        (1.4, pair.stuck),
        (2.9, _tiles_to_go(pair)),
        (0.7, pair.best.move.tile.weight),
        (-1.7, _passes_elsewhere(pair, 0)),
    ]


def _of_pips(pair: Contrast, cause: Cause) -> Terms:
    return [
        (2.9, cause.size),
        (2.0, pair.by_your_pips()),
        (-2.0, pair.best.chance(WIN)),
        (-0.4, pair.lead / pair.point),
        (-2.9, _passes_elsewhere(pair, None)),
    ]


def _of_more_blocks(pair: Contrast, cause: Cause) -> Terms:
    blocks = pair.best.mean(pair.best.blocked)
    return [(5.8, pair.more_blocks_that(WIN)), (1.2, pair.of_the_lead(cause.size)), (5.9, blocks)]


def _of_fewer_blocks(pair: Contrast, cause: Cause) -> Terms:
    return [(5.6, -pair.more_blocks_that(LOSS)), (-1.4, pair.more_played)]


TERMS: dict[Kind, Callable[[Contrast, Cause], Terms]] = {
    **dict.fromkeys(NUMBERS, _of_a_number),
    **dict.fromkeys(YOUR_ENDS, _of_your_ends),
    "follow": _of_following,
    "freed tile": _of_following,
    **dict.fromkeys(FOR_LATER, _of_later),
    "double": _of_a_double,
    "pips": _of_pips,
    "dead double": lambda pair, cause: [],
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
