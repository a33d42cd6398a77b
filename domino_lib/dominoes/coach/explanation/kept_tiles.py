"""The causes in the tile that you keep for later, and in how it joins on to your others."""

from collections.abc import Iterator

import numpy as np

from domino_lib.dominoes.coach.explanation.candidate import PROBABLE
from domino_lib.dominoes.coach.explanation.causes import Cause
from domino_lib.dominoes.coach.explanation.contrast import Contrast
from domino_lib.dominoes.tiles import Tile, Tiles
from domino_lib.text import listed

LONGEST_RUN = 7  # the largest hand that is searched for a run


def _spare_move(pair: Contrast) -> Iterator[Cause]:
    """The rival move uses an end that will still be there later."""
    best, (saved, end) = pair.best, pair.rival.move
    if end is not None and end in best.ends and saved in best.kept:
        action = f"saves the {saved} for later"
        is_held = np.any([best.holds_for(seat, end) for seat in best.others], axis=0)
        if best.is_yours_alone(end):
            yield Cause("spare move", action, f"nobody else can cover the {end}", number=end)
        elif best.mean(is_held) < 1 - PROBABLE:
            yield Cause("spare move", action, f"probably nobody else can cover the {end}", number=end)


def _links(pair: Contrast) -> Iterator[Cause]:
    best, rival, played, saved = pair.best, pair.rival, pair.best.move.tile, pair.rival.move.tile
    linked, instead = best.kept.showing(*saved) - [saved], rival.kept.showing(*played) - [played]
    if lone := [tile for tile in linked - linked.showing(*best.ends) if len(rival.kept.showing(*tile)) == 1]:
        yield Cause("link", f"keeps the {saved} as your only link to the {lone[0]}")
    elif len(linked) > len(instead) and not played.is_double:
        yield Cause("link", f"keeps the {saved}, which joins on to more of your tiles than the {played} does")


def _lone_tile(pair: Contrast) -> Iterator[Cause]:
    """A tile that does not work with your others, when the rival's does."""
    best, played, saved = pair.best, pair.best.move.tile, pair.rival.move.tile
    if not best.kept.showing(*played) and pair.rival.kept.showing(*saved) and not played.is_double:
        yield Cause("lone tile", f"gets rid of the {played}, which joins on to none of your other tiles")


def _run(hand: Tiles, end: int) -> list[Tile]:
    """The longest line that these tiles could make from this end."""
    runs = ([tile, *_run(hand - [tile], tile.other(end))] for tile in hand.showing(end))
    return max(runs, key=len, default=[])


def _longer_run(pair: Contrast) -> Iterator[Cause]:
    best, rival = pair.best, pair.rival
    run, other = (max((_run(one.kept, end) for end in one.ends), key=len) for one in (best, rival))
    # A run that the rival keeps too, and starts from another end, does not set the moves apart.
    from_any_end = max(len(_run(rival.kept, number)) for tile in rival.kept for number in tile)
    is_long = len(run) == len(best.kept) > 1 or len(run) >= max(len(best.kept) - 1, 3, from_any_end)
    if is_long and len(run) > len(other):
        yield Cause("run", f"leaves you tiles that follow one another: the {listed(run)}")


def in_the_tiles_kept(pair: Contrast) -> Iterator[Cause]:
    saved = pair.rival.move.tile
    yield from _spare_move(pair)
    yield from _lone_tile(pair)
    if saved != pair.best.move.tile and not saved.is_double:
        yield from _links(pair)
    if len(pair.best.kept) <= LONGEST_RUN:
        yield from _longer_run(pair)
