"""How likely a cause is to be the real reason, from its kind and some measures of the trials.

It is a logistic regression on causes that a model rated. `tests/benchmarks/coach_weights.py` fits it.
"""

from collections.abc import Callable
from math import copysign, exp, sqrt

from domino_lib.dominoes.coach.explanation.candidate import LOSS, WIN
from domino_lib.dominoes.coach.explanation.causes import FOR_LATER, NUMBERS, REPLIES, YOUR_ENDS, Cause, Kind
from domino_lib.dominoes.coach.explanation.contrast import Contrast
from domino_lib.dominoes.coach.explanation.missed_turn import lets_in

MANY_PIPS, MOST_FOR_PIPS = 10, 0.8  # a difference that is a reason in itself, and a chance
Terms = list[tuple[float, float]]  # each weight with its measure

# The log odds of each kind, before its terms are added.
BASE: dict[Kind, float] = {
    "way out": 1.4,
    "free turn": -0.2,
    "own end": -0.4,
    "both ends": -1.0,
    "long suit": -3.1,
    "follow": -4.6,
    "freed tile": -5.2,
    "run": -4.9,
    "link": -5.4,
    "saved suit": -6.2,
    "only answer": -5.8,
    "opening reply": -8.9,
    "covering reply": -8.9,
    "double": -5.7,
    "pips": -4.3,
    "known lack": -3.4,
    "lacks": -4.4,
    "their suit": -4.7,
    "scarce end": -5.8,
    "holds": -6.0,
    "dead double": -5.7,
    "heavy tile": -8.2,
    "block": -7.4,
    "closing tile": -7.2,
    "open": -1.7,
    "no block": -2.3,
}


def _passes_elsewhere(pair: Contrast, seat: int | None) -> float:
    """The largest change in anyone else's chance of a pass. It points to another cause."""
    return max(0, *(pair.passes(other) for other in range(pair.best.players) if other != seat))


def _tiles_to_go(pair: Contrast) -> int:
    return min(len(pair.best.kept), *pair.best.table.view.sizes[1:])


def _of_a_number(pair: Contrast, cause: Cause) -> Terms:
    best, seat = pair.best, cause.seat
    return [
        (1.8, pair.of_the_lead(pair.share(seat))),
        (1.2, pair.passes(seat)),
        (1.8, pair.may_go_out(seat)),
        (1.0, cause.size),
        (1.2, cause.number in best.ends),
        (1.9, lets_in(pair, cause)),
        (-1.0, _passes_elsewhere(pair, seat)),
        (0.4, pair.of_the_lead(pair.lead - pair.unread_lead)),
    ]


def _of_your_ends(pair: Contrast, cause: Cause) -> Terms:
    best, number = pair.best, cause.number
    yours = [] if number is None else best.kept.showing(number)
    return [
        (2.1, pair.passes(0)),
        (1.4, pair.more_outs),
        (1.9, len(yours)),
        (1.2, any(tile.is_double for tile in yours)),
        (1.0, number == best.opened),
        (0.5, _tiles_to_go(pair)),
        (-1.1, _passes_elsewhere(pair, 0)),
    ]


def _of_a_reply(pair: Contrast, cause: Cause) -> Terms:
    seat = cause.seat
    return [
        (1.1, pair.of_the_lead(pair.share(seat))),
        (2.6, pair.passes(seat)),
        (2.0, pair.may_go_out(seat)),
        (5.4, cause.size),
        (-1.4, _passes_elsewhere(pair, seat)),
    ]


def _of_later(pair: Contrast, cause: Cause) -> Terms:
    return [
        (2.0, pair.more_outs),
        (3.3, pair.may_go_out(0)),
        (1.1, _tiles_to_go(pair)),
        (0.4, pair.passes(0)),
        (-1.7, _passes_elsewhere(pair, 0)),
    ]


def _of_a_double(pair: Contrast, cause: Cause) -> Terms:
    return [(4.2, _tiles_to_go(pair)), (0.7, pair.best.move.tile.weight), (-2.3, _passes_elsewhere(pair, 0))]


def _of_pips(pair: Contrast, cause: Cause) -> Terms:
    passes = _passes_elsewhere(pair, None)
    return [(3.0, cause.size), (2.1, pair.by_your_pips()), (-2.7, pair.more_wins), (-2.6, passes)]


def _of_their_tile(pair: Contrast, cause: Cause) -> Terms:
    chance = 1 if cause.number is None else pair.best.chance_of(cause.seat, cause.number)
    return [(3.2, cause.size), (4.9, chance)]


def _of_more_blocks(pair: Contrast, cause: Cause) -> Terms:
    blocks = pair.best.mean(pair.best.blocked)
    return [(5.7, pair.more_blocks_that(WIN)), (1.4, pair.of_the_lead(cause.size)), (5.6, blocks)]


def _of_fewer_blocks(pair: Contrast, cause: Cause) -> Terms:
    return [(4.2, -pair.more_blocks_that(LOSS)), (-1.1, pair.more_played)]


TERMS: dict[Kind, Callable[[Contrast, Cause], Terms]] = {
    **dict.fromkeys(NUMBERS, _of_a_number),
    **dict.fromkeys(YOUR_ENDS, _of_your_ends),
    **dict.fromkeys(REPLIES, _of_a_reply),
    **dict.fromkeys(FOR_LATER, _of_later),
    "double": _of_a_double,
    "pips": _of_pips,
    "heavy tile": _of_their_tile,
    "dead double": _of_their_tile,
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
    chance = 1 / (1 + exp(-BASE[cause.kind] - log_odds))
    if cause.kind == "pips":  # A few pips seem a reason when they stand alone, and seldom are.
        return min(chance, max(pair.by_your_pips(), 0) + cause.size / MANY_PIPS, MOST_FOR_PIPS)
    return chance
