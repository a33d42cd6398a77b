"""The causes in the other hands. You want an opponent to lack the ends, and your partner to hold them."""

from collections.abc import Iterator

from domino_lib.dominoes.coach.explanation.candidate import LIKELIER, LOSS, NOTABLE, WIN, Candidate
from domino_lib.dominoes.coach.explanation.causes import (
    UNLIKELY,
    Cause,
    a_number,
    avoids,
    both_ends,
    lacks,
    leaves,
)
from domino_lib.dominoes.coach.explanation.contrast import Contrast
from domino_lib.dominoes.coach.explanation.guesses import LIKELY, by_guessing, is_shut_out, their_suit
from domino_lib.dominoes.coach.explanation.own_hand import your_end
from domino_lib.dominoes.tiles import Tile
from domino_lib.text import counted

HEAVY = 8  # pips
STUCK = 0.2  # the least change in the chance that a player is left with a tile


def _likelier(choice: Candidate, seat: int, number: int, rather_than: int, more: str = "more") -> str:
    return f"{choice.names[seat]} is {more} likely to have {a_number(number)} than {a_number(rather_than)}"


def _holds(choice: Candidate, seat: int, number: int, rather_than: int) -> str:
    name, is_likely = choice.names[seat], choice.chance_of(seat, number) > LIKELY
    if choice.must_have(seat, number):
        return f"{name} must have {a_number(number)}"
    if chosen := their_suit(choice, seat, number):
        return chosen
    if is_likely and choice.chance_of(seat, rather_than) < UNLIKELY:
        return f"{name} probably has {a_number(number)}"
    return _likelier(choice, seat, number, rather_than)


def _by_number(pair: Contrast, seat: int, left: int, avoided: int) -> Iterator[Cause]:
    best, is_opponent = pair.best, seat in pair.best.opponents
    short, long = (left, avoided) if is_opponent else (avoided, left)
    gap = best.chance_of(seat, long) - best.chance_of(seat, short)
    actions, weight = {left: leaves(best, left), avoided: avoids(best, avoided)}, min(1.5 * gap, 1)
    if gap < (LIKELIER / 2 if pair.passes(seat) > (NOTABLE if seat == 1 else 2 * NOTABLE) else LIKELIER):
        return
    if avoided in best.ends:
        if not is_opponent:
            yield Cause("likely", actions[left], _likelier(best, seat, left, avoided), weight, seat)
        return
    # That a number is unlikely sets nothing apart, if the other is unlikely too.
    is_apart = best.chance_of(seat, long) > UNLIKELY or not best.is_possible([seat], short)
    lack = lacks(best, seat, short) if is_apart else ""
    if lack and not (is_opponent and best.is_yours_alone(short)):
        is_known = not best.is_possible([seat], short) and best.is_possible(best.others, short)
        yield Cause("known" if is_known else "likely", actions[short], lack, weight, seat)
    if is_opponent and best.ends == (left, left):
        if not lack:
            fact = _likelier(best, seat, left, avoided, "less")
            yield Cause("likely", actions[left], fact, weight / 2, seat)
    elif is_opponent and not is_shut_out(best, seat, long):
        return
    elif not lack or best.chance_of(seat, long) > (UNLIKELY if best.is_nearly_out(seat) else LIKELY):
        fact, is_known = _holds(best, seat, long, short), best.must_have(seat, long)
        yield Cause("known" if is_known else "likely", actions[long], fact, weight / 2, seat)


def _by_tile(pair: Contrast, seat: int) -> Iterator[Cause]:
    """A heavy tile that your partner gets rid of more often, or an opponent less often."""
    best, is_opponent, name = pair.best, seat in pair.best.opponents, pair.best.names[seat]
    numbers, other_ends = (pair.avoided, best.ends) if is_opponent else (pair.left, pair.rival.ends)
    for number in numbers:
        for tile in best.unseen.showing(number) - best.unseen.showing(*other_ends):
            holds = best.holds(seat, tile)
            ours, theirs = (best.mean(holds & one.never_played(tile)) for one in (best, pair.rival))
            gain = ours - theirs if is_opponent else theirs - ours
            points = min(gain * tile.weight, pair.by_size(WIN if is_opponent else LOSS))
            if gain >= STUCK and tile.weight >= HEAVY and points > pair.lead / 3 and pair.pips(seat) > 1:
                has = "probably has" if best.mean(holds) > 0.6 else "may have"
                has = "has" if best.is_sure(holds) else has
                why = "which is then harder to get rid of" if is_opponent else "which can go there"
                action = (avoids if is_opponent else leaves)(best, number)
                yield Cause("tile", action, f"{name} {has} the heavy {tile}, {why}", gain, seat, points)


def _by_both_ends(pair: Contrast, seat: int) -> Iterator[Cause]:
    """That the two ends together suit a player better or worse, when neither does alone."""
    best, is_opponent = pair.best, seat in pair.best.opponents
    gap = best.chance_of(seat, *best.ends) - best.chance_of(seat, *pair.rival.ends)
    if (-gap if is_opponent else gap) > LIKELIER:
        likely = "less likely" if is_opponent else "more likely"
        fact = f"{best.names[seat]} is {likely} to have a tile for those ends"
        yield Cause("ends", f"leaves {both_ends(*best.ends)}", fact, min(abs(gap), 0.4), seat)


def _against(pair: Contrast, seat: int) -> Iterator[Cause]:
    """Your long suit, a scarce number or one number at both ends leaves an opponent few tiles to play."""
    best = pair.best
    fit, rivals_fit = (len(one.unseen.showing(*one.ends)) for one in (best, pair.rival))

    for left, avoided in pair.exchanged_ends():
        gap = max(best.chance_of(seat, avoided) - best.chance_of(seat, left), pair.passes(1) * (seat == 1))
        if (suit := your_end(best, left)).kind == "suit" and not best.is_your_last and gap > NOTABLE:
            yield suit._replace(seat=seat, weight=0.75 * gap)
        elif best.ends == (left, left) and fit < rivals_fit and pair.passes(seat) > 0.04:
            fact = f"only {counted(fit, 'unseen tile')} can be played"
            yield Cause("known", leaves(best, left), fact, min(2 * pair.passes(seat), 1), seat)
        elif fit <= rivals_fit - 2 and 0 < (few := len(best.unseen.showing(left))) <= 2:
            fact = f"only {counted(few, 'unseen tile')} can go there"
            yield Cause("ends", leaves(best, left), fact, 0.25, seat)
        double = Tile(avoided, avoided)
        is_dead = [*best.unseen.showing(avoided)] == [double] and not best.kept.showing(avoided)
        if is_dead and avoided not in best.ends and best.chance_of(seat, avoided) > LIKELY:
            fact = f"nobody can ever play the {double}, which {best.names[seat]} probably has"
            yield Cause("tile", avoids(best, avoided), fact, 1, seat)


def _for_partner(pair: Contrast, seat: int) -> Iterator[Cause]:
    best, name = pair.best, pair.best.names[seat]
    if (double := best.last_double()) and double.weight and best.chance_of(seat, double[0]) > 0.5:
        fact = f"{name} can probably get rid of it before the count"
        yield Cause("known", f"leaves only the {double} to play", fact, 1, seat)
    for left, avoided in pair.exchanged_ends():
        last, *more = best.unseen.showing(left) or [None]
        if last and not more and not last.is_double and best.chance_of(seat, left) > 0.6:
            fact = f"{name} probably has the {last}, the only unseen {left}"
            yield Cause("their suit", leaves(best, left), fact, 0.5, seat)
        elif their_suit(best, seat, left) and best.chance_of(seat, left) > best.chance_of(seat, avoided):
            yield Cause("their suit", leaves(best, left), _holds(best, seat, left, avoided), 0.4, seat)


def in_another_hand(pair: Contrast, seat: int) -> Iterator[Cause]:
    best, rival, is_opponent = pair.best, pair.rival, seat in pair.best.opponents
    if not is_opponent and rival.stops_everyone() and not best.is_nearly_out(seat):
        return  # If everyone must pass, you play again.
    if is_opponent and best.stops_everyone():  # What they hold matters only after your next tile.
        yours = [your_end(best, end) for end in best.ends if best.kept.showing(end)]
        yield from (cause._replace(seat=seat, weight=pair.passes(seat)) for cause in yours[:1])
        return
    found: list[Cause] = []
    for left, avoided in pair.exchanged_ends():
        # To bring out a suit that only you hold is no fault: it stops the opponents as it stops your partner.
        is_your_suit = avoided != best.move.on and rival.is_yours_alone(avoided)
        if is_opponent or not is_your_suit or (best.is_nearly_out(seat) and not pair.both_have_your_end):
            found += _by_number(pair, seat, left, avoided)
    found += (_against if is_opponent else _for_partner)(pair, seat)
    yield from found or _by_both_ends(pair, seat)
    if not best.last_double():
        yield from sorted(_by_tile(pair, seat), key=lambda cause: cause.points)[-1:]
    yield from by_guessing(pair, seat)
