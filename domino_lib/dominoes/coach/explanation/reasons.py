"""Which causes to give: the few that the trials bear out most strongly."""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from domino_lib.dominoes.coach.explanation.blocks import in_a_block
from domino_lib.dominoes.coach.explanation.candidate import PROBABLE
from domino_lib.dominoes.coach.explanation.causes import FOR_LATER, NUMBERS, YOUR_ENDS, Cause
from domino_lib.dominoes.coach.explanation.contrast import Contrast
from domino_lib.dominoes.coach.explanation.evidence import SELDOM, is_borne_out
from domino_lib.dominoes.coach.explanation.kept_tiles import in_the_tiles_kept
from domino_lib.dominoes.coach.explanation.other_hands import in_the_other_hands
from domino_lib.dominoes.coach.explanation.own_hand import in_your_hand
from domino_lib.dominoes.coach.explanation.strength import chance_of_being_real

# A cause is given if it may well be a real reason, or until one of those given is almost sure to be.
LIKELY, ENOUGH = 0.3, 0.9
LEAST = 0.18  # A weaker one too often misleads.
LEAST_IN_A_TIE = 0.05  # for the first, if it is something in your own hand, which seldom does


class Reason(NamedTuple):
    """A cause of one move's lead over another."""

    cause: Cause
    chance: float  # that it is a real reason


def causes(pair: Contrast) -> Iterator[Cause]:
    """All that are true, whether or not they matter."""
    yield from in_your_hand(pair)
    yield from in_the_tiles_kept(pair)
    yield from in_the_other_hands(pair)
    yield from in_a_block(pair)


def _repeats(cause: Cause, earlier: Cause) -> bool:
    """That a player holds one number is the other side of their lacking another, and so on."""
    kinds = {cause.kind, earlier.kind}
    if kinds <= YOUR_ENDS | {"spare move"}:
        return cause.number == earlier.number or kinds in ({"free turn"}, {"both ends", "follow"})
    if kinds <= FOR_LATER:
        return True
    if kinds <= NUMBERS:
        is_plain = cause.number != earlier.number and kinds & {"their suit", "known lack"}
        return cause.seat == earlier.seat and not is_plain
    return cause.kind == earlier.kind or kinds == {"block", "closing tile"}


def confidence(reasons: list[Reason]) -> float:
    """Roughly, the chance that at least one of them is a real reason."""
    return 1 - prod(1 - reason.chance for reason in reasons)


def _is_plain(pair: Contrast, cause: Cause) -> bool:
    """Whether it seldom misleads, even where the trials do not bear it out."""
    if cause.kind == "spare move":  # It is no news if the rival move leaves you another tile for that end.
        return cause.number not in pair.rival.ends or pair.rival.move.tile.is_double
    if cause.kind == "follow" and cause.number is not None:  # The next player must have another end to use.
        return not pair.is_late and pair.best.chance_of(1, sum(pair.best.ends) - cause.number) > SELDOM
    return not pair.is_late and cause.kind in ("own end", "long suit", "known lack")


def plain_merit(pair: Contrast) -> list[Cause]:
    """For want of a sure cause: the best thing that anyone can see at the table, if it is often a reason."""
    if len(pair.best.kept) == 1 or pair.best.mean(pair.best.passes_next(0)) > PROBABLE:
        return []
    chances = {cause: chance_of_being_real(pair, cause) for cause in causes(pair) if _is_plain(pair, cause)}
    likely = [cause for cause in chances if chances[cause] >= (LEAST if pair.is_tie else LIKELY)]
    return [max(likely, key=chances.__getitem__)] if likely else []


def chosen_reasons(pair: Contrast, most: int) -> list[Reason]:
    """The strongest is first."""
    borne_out = [cause for cause in causes(pair) if is_borne_out(pair, cause)]
    found = [Reason(cause, chance_of_being_real(pair, cause)) for cause in borne_out]
    chosen: list[Reason] = []
    for reason in sorted(found, key=lambda reason: -reason.chance):
        least = LIKELY if confidence(chosen) >= ENOUGH else LEAST
        if pair.is_tie and not chosen and reason.cause.kind in {"double", "pips", *YOUR_ENDS, *FOR_LATER}:
            least = LEAST_IN_A_TIE
        if reason.chance >= least and not any(_repeats(reason.cause, earlier.cause) for earlier in chosen):
            chosen.append(reason)
    return chosen[:most]
