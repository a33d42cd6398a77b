"""What moves have in common, and what each does when none is clearly better."""

from collections.abc import Iterator

import numpy as np

from domino_lib.dominoes.coach.explanation.blocks import keeping_open
from domino_lib.dominoes.coach.explanation.candidate import NOTABLE, Candidate
from domino_lib.dominoes.coach.explanation.causes import Cause, a_number, lacks
from domino_lib.dominoes.coach.explanation.contrast import MANY_PASSES, Contrast
from domino_lib.dominoes.coach.explanation.description import description
from domino_lib.dominoes.coach.explanation.endings import may_close
from domino_lib.dominoes.coach.explanation.guesses import their_suit
from domino_lib.dominoes.coach.explanation.merits import figures, merits
from domino_lib.dominoes.coach.explanation.reasons import chosen_reasons, plain_merit
from domino_lib.dominoes.coach.explanation.situation import your_shared_end
from domino_lib.dominoes.coach.explanation.stakes import outcome, sizes
from domino_lib.text import counted, listed

MOST_IN_A_TIE = 2  # causes for each move
SELDOM = 0.25  # a chance of holding a number


def _all_of(tied: list[Candidate]) -> str:
    return "They all" if tied[2:] else "Both"


def _shared(tied: list[Candidate], worse: list[Candidate]) -> Iterator[str]:
    """What all the tied moves do. A fact about another hand is told only if a worse move goes against it."""
    best, start = tied[0], _all_of(tied)
    yield from your_shared_end(tied, start, is_tie=True)
    if not any(one.kept.showing(*one.ends) or one.is_your_last for one in tied):
        yield f"{start} leave you with no tile for the ends."
    always = set.intersection(*({*one.ends} for one in tied))
    for end in sorted(end for end in always if any(end not in choice.ends for choice in worse)):
        shortest = min(best.opponents, key=lambda seat: best.chance_of(seat, end))
        is_stopped = all(one.passed[shortest].any() for one in tied) and bool(best.unseen.showing(end))
        stops_partner = best.rules.paired and best.chance_of(2, end) < SELDOM
        if best.chance_of(shortest, end) < SELDOM and is_stopped and not stops_partner:
            yield f"{start} leave {a_number(end)} showing, and {lacks(best, shortest, end)}."
        if best.rules.paired and (chosen := their_suit(best, 2, end)):
            yield f"{start} leave {a_number(end)} showing, and {chosen}."
    for end in sorted({*(best.table.ends or ())} & best.table.view.lacks[2] if best.rules.paired else ()):
        if all(end not in one.ends for one in tied) and any(end in one.ends for one in worse):
            yield f"{start} cover the {end}, and {lacks(best, 2, end)}."


def _same_score(tied: list[Candidate]) -> Iterator[str]:
    best, net, result = tied[0], int(tied[0].nets[0]), ""
    if net and best.judgement.exact and np.all(best.nets == net):
        result = f": {best.side('win' if net > 0 else 'lose')} {counted(abs(net), 'point')}"
    yield f"{listed(choice.move for choice in tied)} give the same score{result}."
    yield from your_shared_end(tied, _all_of(tied))
    for choice in (choice for choice in tied if not choice.closes):
        yield description(Contrast(choice, tied[1] if choice is best else best), str(choice.move))


def _aim(pair: Contrast) -> Iterator[str]:
    """What the move plays for, if the two differ clearly in that. Less will do for the better move."""
    least = 1 if pair.lead > 0 else 2
    ending = outcome(pair)
    in_size = list(sizes(pair, least * pair.point))
    wins_less = bool(in_size) and pair.more_wins < -NOTABLE / 2
    is_by_size = pair.is_lost or wins_less or ending.change < least * NOTABLE / 2
    yield from in_size if is_by_size else [ending.sentence]


def _reasons(pairs: list[Contrast]) -> tuple[Contrast, list[Cause]]:
    """A reader compares a move with the best, and the best with the next. Another rival is a last resort."""
    for pair in pairs:
        unsaid = {"open", "no block"} if pair.rival.closes else {"open"}  # The close is told in full.
        causes = [one.cause for one in chosen_reasons(pair, MOST_IN_A_TIE) if one.cause.kind not in unsaid]
        if pair is not pairs[0]:  # The rest would seem to compare it with the wrong move.
            causes = [cause for cause in causes if cause.seat == 0 and cause.kind != "pips"]
        if causes:
            return pair, causes
    return pairs[0], [] if pairs[0].rival.closes else plain_merit(pairs[0])


def _each(choice: Candidate, tied: list[Candidate], told: set[str]) -> Iterator[str]:
    """Its merits. One that an earlier move has too is in `told`, and is not spelt out again."""
    pairs = [Contrast(choice, other) for other in tied if other is not choice]
    pair, causes = _reasons(pairs)
    causes = [cause for cause in causes if cause.kind != "run" or "run" not in told]
    in_brief = [cause for cause in causes if cause.words not in told]
    in_brief = in_brief or [Cause(cause.kind, f"{cause.action} as well") for cause in causes[:1]]
    told |= {cause.kind if cause.number is None else cause.words for cause in causes}
    if closing := [pair for pair in pairs if pair.rival.closes and not may_close(choice)]:
        yield f"{choice.move} {keeping_open(choice)}."
        yield from merits(in_brief, "It also")
        yield from _aim(closing[0])
        return
    yield from [*merits(in_brief, str(choice.move))] or [description(pair, str(choice.move))]
    is_striking = choice is tied[1] and max(map(pair.passes, range(choice.players))) > 2 * MANY_PASSES
    if choice is tied[0] or len(tied) == 2 or is_striking or not causes:
        yield from figures(pair, causes)
        yield from _aim(pair)


def tie(tied: list[Candidate], worse: list[Candidate]) -> Iterator[str]:
    """What the moves share, and then the merits of each. A close is left to the sentences on endings."""
    if all(np.array_equal(choice.nets, tied[0].nets) for choice in tied):
        yield from _same_score(tied)
        return
    yield f"{listed(choice.move for choice in tied)} are almost equally good."
    if not any(choice.closes for choice in tied):
        yield from list(_shared(tied, worse))[:1]
    told: set[str] = set()
    for choice in (choice for choice in tied if not choice.closes):
        yield from _each(choice, tied, told)
