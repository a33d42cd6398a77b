"""The causes that lie in what the others will play next."""

from collections.abc import Iterator

import numpy as np

from domino_lib.dominoes.coach.batch import NO_TILE
from domino_lib.dominoes.coach.explanation.candidate import LOSS, NOTABLE, WIN, Candidate, Event
from domino_lib.dominoes.coach.explanation.causes import UNLIKELY, Cause, a_number, avoids, lacks, leaves
from domino_lib.dominoes.coach.explanation.contrast import Contrast
from domino_lib.dominoes.coach.explanation.plays import commonest
from domino_lib.dominoes.tiles import Tile

LIGHTER = 0.3  # the least fall in the pips that the opponents play in this round


def _stopping_reply(pair: Contrast, seat: int) -> Iterator[Cause]:
    """The tile with which the next player most often stops you or your partner, following the rival move."""
    rival, name = pair.rival, pair.best.names[seat]
    passing = rival.passes_next(seat) & (rival.last_turn > 0)
    deals = commonest(rival.laid[1:2], rival.weights * (passing & (rival.laid[1, 0] != NO_TILE)))
    if rival.mean(deals) > rival.mean(passing) / 2:
        covered, end = map(int, rival.laid[1, :, deals.argmax()])
        reply = f"{rival.names[1]} may play the {Tile(covered, end)} and leave {a_number(end)}"
        lack = lacks(rival, seat, end) if seat else "" if rival.kept.showing(end) else f"you have no {end}"
        action = f"helps {name} to play: after {rival.move}, {reply}"
        ours, theirs = (one.mean(one.laid[1, 1] == end) for one in (pair.best, rival))
        if lack and end not in pair.left and ours < theirs / 2:  # or the same could follow either move
            yield Cause("reply", action, lack, pair.passes(seat), seat)


def _stays_open(choice: Candidate, end: int, turn: int) -> Event:
    showing = [(choice.ends_at(before + 1) == end).any(axis=1) for before in range(turn)]
    return np.array(np.all(showing, axis=0))


def _stopping_end(pair: Contrast, seat: int) -> Iterator[Cause]:
    """An end that an opponent lacks, and that more often lasts until their turn."""
    best, name = pair.best, pair.best.names[seat]
    for end in sorted({*best.ends}, key=lambda end: best.chance_of(seat, end)):
        ours, theirs = (one.mean(_stays_open(one, end, seat)) for one in (best, pair.rival))
        is_matched = best.is_yours_alone(end) and pair.both_have_your_end
        if end in pair.left and (is_matched or all(lacks(best, seat, other) for other in pair.avoided)):
            continue  # The rival move leaves them an end that is as bad.
        if lacks(best, seat, end) and ours > theirs + pair.passes(seat) / 2:
            lasting = f"gives the {end} a better chance to stay open until {name}’s turn"
            action = leaves(best, end) if end in pair.left else lasting
            yield Cause("reply", action, lacks(best, seat, end), pair.passes(seat), seat)
            return


def in_the_replies(pair: Contrast, seat: int) -> Iterator[Cause]:
    """What most often stops a player, for when the ends themselves do not explain it."""
    return (_stopping_end if seat in pair.best.opponents else _stopping_reply)(pair, seat)


def in_a_light_end(pair: Contrast) -> Iterator[Cause]:
    """That the opponents can play only light tiles, and so keep more pips."""
    best = pair.best
    # An opponent who passes more often, or is caught by a block, keeps more pips for that reason.
    other_causes = [abs(pair.more_blocks), *map(pair.passes, best.opponents)]
    more_pips = pair.change(lambda one: one.pips_left[one.opponents].sum(axis=0))
    # The tiles that they do play in this round must be lighter, and must not be their last.
    lighter = -pair.change(lambda one: one.laid[one.opponents].clip(0).sum(axis=(0, 1)))
    is_seen = lighter > LIGHTER and min(best.table.view.sizes[seat] for seat in best.opponents) > 1
    is_collected = not best.rules.one_point and not pair.is_lost and more_pips >= 0.5
    if not is_seen or not is_collected or max(other_causes) > 2 * NOTABLE:
        return
    # In pairs, a light end leaves your partner heavy too.
    points = pair.by_size(WIN) + min(pair.by_size(LOSS), 0) if best.rules.paired else more_pips
    for left, avoided in pair.exchanged_ends():
        chances = [best.chance_of(seat, avoided) for seat in best.others]
        is_theirs = not best.rules.paired or chances[1] < max(chances)  # and not your partner's
        can_be_played = min(chances[0], best.chance_of(1, left)) > UNLIKELY and avoided not in best.ends
        if avoided > max(left, best.table.setup.highest / 2) and is_theirs and can_be_played:
            fact = f"that makes it harder for the others to get rid of their heavy {avoided}s"
            yield Cause("light", avoids(best, avoided), fact, points=points / 2)
            return
