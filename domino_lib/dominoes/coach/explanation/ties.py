"""What moves have in common, and what each does when none is clearly better."""

from collections.abc import Iterator

import numpy as np

from domino_lib.dominoes.coach.explanation.blocks import keeping_open
from domino_lib.dominoes.coach.explanation.candidate import NOTABLE, Candidate
from domino_lib.dominoes.coach.explanation.causes import a_number, both_ends, lacks
from domino_lib.dominoes.coach.explanation.contrast import Contrast
from domino_lib.dominoes.coach.explanation.endings import may_close
from domino_lib.dominoes.coach.explanation.guesses import their_suit
from domino_lib.dominoes.coach.explanation.merits import merits
from domino_lib.dominoes.coach.explanation.reasons import Reason, chosen_reasons
from domino_lib.dominoes.coach.explanation.situation import your_shared_end
from domino_lib.dominoes.coach.explanation.stakes import outcome, sizes
from domino_lib.text import counted, listed

SELDOM = 0.25  # a chance of holding a number


def _shared(tied: list[Candidate], worse: list[Candidate]) -> Iterator[str]:
    """What all the tied moves do. A fact about another hand is told only if a worse move goes against it."""
    best, start = tied[0], "They all" if tied[2:] else "Both"
    yield from your_shared_end(tied, start, is_tie=True)
    always, ever = (combine(*({*one.ends} for one in tied)) for combine in (set.intersection, set.union))
    in_pairs = worse if best.rules.paired else []
    spared = [bad for bad in in_pairs if min(Contrast(one, bad).passes(2) for one in tied) > NOTABLE]
    for end in sorted({end for choice in spared for end in choice.ends} - ever):
        if best.chance_of(2, end) < SELDOM and best.is_possible(best.others, end):
            yield f"{start} avoid leaving {a_number(end)}, and {lacks(best, 2, end)}."
    for end in sorted(end for end in always if any(end not in choice.ends for choice in worse)):
        shortest = min(best.opponents, key=lambda seat: best.chance_of(seat, end))
        stops_partner = best.rules.paired and best.chance_of(2, end) < SELDOM
        if best.chance_of(shortest, end) < SELDOM and best.unseen.showing(end) and not stops_partner:
            yield f"{start} leave {a_number(end)} showing, and {lacks(best, shortest, end)}."
        if best.rules.paired and (chosen := their_suit(best, 2, end)):
            yield f"{start} leave {a_number(end)} showing, and {chosen}."


def _same_score(tied: list[Candidate]) -> Iterator[str]:
    best, net, result = tied[0], int(tied[0].nets[0]), ""
    if net and best.judgement.exact and np.all(best.nets == net):
        result = f": {best.side('win' if net > 0 else 'lose')} {counted(abs(net), 'point')}"
    yield f"{listed(choice.move for choice in tied)} give the same score{result}."
    for choice in (choice for choice in tied if not choice.closes):
        alone = [f"the {end}" for end in sorted({*choice.ends}) if choice.is_yours_alone(end)]
        yours = f", and only you can play on {' or '.join(alone)}" if alone else ""
        yield f"{choice.move} leaves {both_ends(*choice.ends)}{yours}."


def _aim(pair: Contrast) -> Iterator[str]:
    """What the move plays for, if the two differ clearly in that. Less will do for the better move."""
    least = 1 if pair.lead > 0 else 2
    ending = outcome(pair)
    in_size = list(sizes(pair, least * pair.point))
    wins_less = bool(in_size) and pair.more_wins < -NOTABLE / 2
    is_by_size = pair.is_lost or wins_less or ending.change < least * NOTABLE / 2
    yield from in_size if is_by_size else [ending.sentence]


def _reasons(pair: Contrast) -> list[Reason]:
    return [reason for reason in chosen_reasons(pair, most=3) if reason.kind != "open"]


def _each(choice: Candidate, tied: list[Candidate], told: set[str]) -> Iterator[str]:
    """Its merits are plainest beside the move that is least like it. `told` has the earlier moves' merits."""
    farthest, *nearer = sorted((one for one in tied if one is not choice), key=choice.likeness)
    pair, is_in_full = Contrast(choice, farthest), choice is tied[0] or not nearer
    keeps_open = farthest.closes and not may_close(choice)
    chosen = _reasons(pair)[: 2 if is_in_full and not keeps_open else 1]
    gists = {reason.gist for reason in chosen}
    near, own = Contrast(choice, nearer[-1]) if nearer else pair, []
    if nearer and (is_in_full or gists & told):  # What sets its own tile apart is still to be said.
        found = [one for one in _reasons(near) if one.kind in ("suit", "hand", "link", "double", "pips")]
        own = [one for one in found[:1] if one.gist not in gists]
    if keeps_open:
        yield f"{choice.move} {keeping_open(choice)}."
        yield from merits(pair, chosen, "It also", has_figures=False) if chosen else ()
    elif chosen or not own:  # With no reason, the move is only described, and its own merit does that.
        yield from merits(pair, chosen, str(choice.move), has_figures=is_in_full)
    if own:
        subject = f"{choice.move} also" if chosen or keeps_open else str(choice.move)
        yield from merits(near, own, subject, has_figures=False)
    told |= gists
    if is_in_full or farthest.closes:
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
