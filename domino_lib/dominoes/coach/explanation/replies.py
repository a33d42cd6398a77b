"""The causes in what is played before your next turn, or before your partner's."""

from collections.abc import Iterator

import numpy as np

from domino_lib.dominoes.coach.batch import NO_TILE
from domino_lib.dominoes.coach.explanation.candidate import NOTABLE, PROBABLE, Candidate, Event
from domino_lib.dominoes.coach.explanation.causes import Cause, Kind, a_number, lacks
from domino_lib.dominoes.coach.explanation.contrast import Contrast
from domino_lib.dominoes.coach.explanation.missed_turn import MissedTurn
from domino_lib.dominoes.coach.sampling import Numbers
from domino_lib.dominoes.tiles import Tile

MANY = 0.35  # of the missed turns, for a reply to be given as their cause


def _ends_by_turn(choice: Candidate, turn: int) -> Numbers:
    """The two ends before each turn from the next one to this one, by turn, end and deal."""
    ends = [np.tile(np.array(choice.ends)[:, None], len(choice.nets))]
    for covered, showing in choice.laid[1:turn]:
        after = np.array([ends[-1].sum(axis=0) - covered, showing])
        ends.append(np.where(covered == NO_TILE, ends[-1], after))
    return np.array(ends)


def _openers(choice: Candidate, turn: int) -> Numbers:
    """The turn that opened the number that is covered at this turn, or 0 if the move itself left it."""
    is_hidden = (_ends_by_turn(choice, turn) != choice.laid[turn, 0]).all(axis=1)
    return np.array((is_hidden * np.arange(1, turn + 1)[:, None])[:-1].max(axis=0))


def _coverers(choice: Candidate, end: int, turn: int) -> Numbers:
    """The first turn after which this end no longer shows, or this turn if it lasts so long."""
    is_showing = (_ends_by_turn(choice, turn) == end).any(axis=1)
    return np.array(is_showing.cumprod(axis=0).sum(axis=0))


def _who_will(choice: Candidate, turn: int, does_so: Event, tile: Tile | None) -> str:
    chance = choice.mean(does_so & choice.lays(tile)[turn] if tile else does_so)
    return f"{choice.names[turn]} {'will probably' if chance >= PROBABLE else 'may'}"


def _cause(kind: Kind, missed: MissedTurn, story: str, deals: Event) -> Cause:
    action = f"helps {missed.free.names[missed.seat]} to play: {story}"
    return Cause(kind, action, size=missed.share(deals), seat=missed.seat)


def _opening_reply(missed: MissedTurn) -> Iterator[Cause]:
    """A tile that opens the number on which the player gets in."""
    free, number, openers = missed.free, missed.way_in(), _openers(missed.free, missed.turn)
    deals = free.plays_on(missed.turn, number) & (openers > 0)
    turn = missed.commonest(openers, deals)
    deals &= openers == turn
    opens, opens_anyway = (
        (one.laid[turn, 1] == number) & ~one.plays_on(turn, number) for one in (free, missed.stuck)
    )
    if missed.share(deals) >= MANY and free.mean(opens) > free.mean(opens_anyway) + NOTABLE / 2:
        tile, follower = (missed.usual_tile(free, when, deals) for when in (turn, missed.turn))
        plays = f"play the {tile} and open" if tile else "open"
        whom = f"your {follower}" if follower and missed.seat == 0 else free.names[missed.seat]
        story = f"{_who_will(free, turn, opens, tile)} {plays} {a_number(number)} for {whom}"
        yield _cause("opening reply", missed, f"after {free.move}, {story}", deals)


def _covering_reply(missed: MissedTurn) -> Iterator[Cause]:
    """A tile that covers the end on which you or your partner could have played, and leaves a worse one."""
    stuck, seat = missed.stuck, missed.seat
    end = max(stuck.ends, key=lambda end: missed.share(stuck.holds_for(seat, end)))
    coverers = _coverers(stuck, end, missed.turn)
    deals = stuck.holds_for(seat, end) & (coverers < missed.turn)
    turn = missed.commonest(coverers, deals)
    deals &= coverers == turn
    if missed.share(deals) < MANY or end in missed.free.ends:  # It could then be covered anyway.
        return
    tile = missed.usual_tile(stuck, turn, deals)
    if tile and (lack := lacks(stuck, seat, tile.other(end))):
        story = f"{_who_will(stuck, turn, coverers == turn, tile)} cover the {end} with the {tile}"
    elif lack := lacks(stuck, seat, sum(stuck.ends) - end):
        story = f"{_who_will(stuck, turn, coverers == turn, None)} cover the {end}"
    if lack:
        yield _cause("covering reply", missed, f"after {stuck.move}, {story}, and {lack}", deals)


def in_the_replies(pair: Contrast) -> Iterator[Cause]:
    for seat in (0, 2) if pair.best.rules.paired else (0,):
        if pair.passes(seat) > NOTABLE:
            missed = MissedTurn(pair, seat)
            yield from _opening_reply(missed)
            yield from _covering_reply(missed)
