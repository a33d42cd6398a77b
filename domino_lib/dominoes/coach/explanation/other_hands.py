"""The causes in the other hands. You want an opponent to lack the ends, and your partner to hold them."""

from collections.abc import Iterator

from domino_lib.dominoes.coach.explanation.candidate import PROBABLE, Candidate
from domino_lib.dominoes.coach.explanation.causes import (
    FEW_TILES,
    UNLIKELY,
    Cause,
    a_number,
    avoids,
    lacks,
    leaves,
)
from domino_lib.dominoes.coach.explanation.contrast import SLIGHT, Contrast
from domino_lib.dominoes.coach.explanation.dead_doubles import in_a_last_double
from domino_lib.dominoes.coach.explanation.guesses import LIKELY, their_suit
from domino_lib.text import counted

LEAST_GAP = 0.075  # between the chances of holding two numbers


def _holds(choice: Candidate, seat: int, number: int, rather_than: int) -> str:
    """That the player has the number, or probably has, or else ""."""
    name, tiles = choice.names[seat], choice.unseen.showing(number)
    theirs = [str(tile) for tile in tiles if choice.holds(seat, tile).any()]
    if choice.table.view.sizes[seat] == 1 and len(theirs) <= FEW_TILES:
        return f"{name} could go out on {a_number(number)}, with the {' or '.join(theirs)}"
    if choice.must_have(seat, number):
        return f"{name} must have {a_number(number)}"
    if len(tiles) == 1 and choice.chance_of(seat, number) > PROBABLE:
        return f"{name} probably has the {tiles[0]}, the only unseen {number}"
    is_likely = choice.chance_of(seat, number) > LIKELY and lacks(choice, seat, rather_than)
    return f"{name} probably has {a_number(number)}, but no {rather_than}" if is_likely else ""


def _by_number(pair: Contrast, seat: int, left: int, avoided: int) -> Iterator[Cause]:
    """The player should be `short` of one of the two numbers, and `long` in the other."""
    best, is_opponent = pair.best, seat in pair.best.opponents
    short, long = (left, avoided) if is_opponent else (avoided, left)
    gap = best.chance_of(seat, long) - best.chance_of(seat, short)
    actions = {left: leaves(best, left)}
    if avoided not in best.ends:
        is_doubled = best.ends == (left, left) and avoided != best.move.on  # which is plainer to see
        actions[avoided] = actions[left] if is_doubled and is_opponent else avoids(best, avoided)
    elif is_opponent:
        return  # With that number still at the other end, the new one shuts nobody out.
    # With two new ends, it is no news if they are as likely to hold the other.
    others = pair.left if is_opponent else pair.avoided
    is_likeliest = all(best.chance_of(seat, long) > best.chance_of(seat, end) + SLIGHT for end in others)
    may_hold = best.chance_of(seat, long) > UNLIKELY or best.table.view.sizes[seat] == 1
    if gap > SLIGHT and (chosen := their_suit(best, seat, long)):
        yield Cause("their suit", (avoids if is_opponent else leaves)(best, long), chosen, gap, seat, long)
    elif gap >= LEAST_GAP and may_hold and is_likeliest:
        odds = f"{'less' if is_opponent else 'more'} likely to have {a_number(left)} than {a_number(avoided)}"
        fact = _holds(best, seat, long, short)
        words = (actions[long], fact) if fact else (actions[left], f"{best.names[seat]} is {odds}")
        yield Cause("holds", *words, gap, seat, long)
    # An end that only you can play on stops everyone alike.
    if short not in actions or gap < LEAST_GAP or (best if is_opponent else pair.rival).is_yours_alone(short):
        return
    if lack := lacks(best, seat, short):
        is_known = not best.is_possible([seat], short)
        yield Cause("known lack" if is_known else "lacks", actions[short], lack, gap, seat, short)


def _scarce_ends(pair: Contrast) -> Iterator[Cause]:
    """A scarce number, or one number at both ends, leaves the opponents few tiles to play."""
    best, seat = pair.best, max(pair.best.opponents, key=pair.passes)
    fit, rivals_fit = (len(one.unseen.showing(*one.ends)) for one in (best, pair.rival))
    for left in pair.left if 0 < fit < rivals_fit else ():
        few = len(best.unseen.showing(left))
        if best.ends == (left, left) or (0 < few < FEW_TILES and not best.kept.showing(left)):
            fact = f"only {counted(few, 'unseen tile')} can {'be played' if few == fit else 'go there'}"
            yield Cause("scarce end", leaves(best, left), fact, 1 - fit / rivals_fit, seat, left)


def in_the_other_hands(pair: Contrast) -> Iterator[Cause]:
    if not pair.best.stops_everyone():  # If it does, what they hold matters only after your next tile.
        yield from _scarce_ends(pair)
        for seat in pair.best.others:
            for left, avoided in pair.exchanged_ends(seat):
                yield from _by_number(pair, seat, left, avoided)
            yield from in_a_last_double(pair, seat)
