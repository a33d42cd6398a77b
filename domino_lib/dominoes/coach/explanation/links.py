"""The causes in how the tiles that you keep join on to one another, and to the unseen tiles."""

from collections.abc import Iterator

from domino_lib.dominoes.coach.explanation.candidate import NOTABLE, Candidate
from domino_lib.dominoes.coach.explanation.causes import Cause, leaves
from domino_lib.dominoes.coach.explanation.contrast import MANY_PASSES, Contrast

MORE_ANSWERED = 0.2  # the least difference between two proportions of the tiles that fit an end


def _answered(choice: Candidate, end: int) -> float:
    """Of the unseen tiles that fit this end, the proportion after which you could play there."""
    fitting = choice.unseen.showing(end)
    return sum(bool(choice.kept.showing(tile.other(end))) for tile in fitting) / max(len(fitting), 1)


def _ways_back(pair: Contrast) -> Iterator[Cause]:
    """You have no tile for an end, but the others' tiles will change it to a number that you hold."""
    best = pair.best
    for left, avoided in pair.exchanged_ends():
        share, fitting = _answered(best, left), best.unseen.showing(left)
        is_better = share > 0.5 and share - _answered(pair.rival, avoided) >= MORE_ANSWERED
        if is_better and not best.kept.showing(left):
            tiles = f"{'all' if share == 1 else 'most'} of the unseen {left}s lead"
            if len(fitting) == 1:
                tiles = f"the only unseen {left}, the {fitting[0]}, leads"
            yield Cause("reply", leaves(best, left), f"{tiles} to a number that you hold", 0.25)


def in_the_links(pair: Contrast) -> Iterator[Cause]:
    best, rival, played, saved = pair.best, pair.rival, pair.best.move.tile, pair.rival.move.tile
    # It must not stand before a much larger change in someone else's chance of a pass.
    least = max(MANY_PASSES, max(map(pair.passes, best.others)) / 2)
    if pair.passes(0) > least and not any(map(best.is_yours_alone, best.ends)):
        yield from _ways_back(pair)
    linked, instead = best.kept.showing(*saved) - [saved], rival.kept.showing(*played) - [played]
    if linked and not saved.is_double and saved != played and (pair.more_played > NOTABLE or pair.is_tie):
        weight = 0.2 if pair.more_played > NOTABLE else 0.01  # In a tie it need only describe the move.
        lone = [tile for tile in linked - linked.showing(*best.ends) if len(rival.kept.showing(*tile)) == 1]
        if lone:
            yield Cause("link", f"keeps the {saved} as your only link to the {lone[0]}", weight=weight)
        elif len(linked) > len(instead) and not played.is_double:
            action = f"keeps the {saved}, which joins on to more of your tiles than the {played} does"
            yield Cause("link", action, weight=weight)
