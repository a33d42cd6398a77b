"""Short lines of play from the trials, told turn by turn."""

from collections.abc import Iterator

import numpy as np

from domino_lib.dominoes.coach.batch import NO_TILE, Reals
from domino_lib.dominoes.coach.explanation.candidate import WIN, Candidate, Event
from domino_lib.dominoes.coach.explanation.contrast import Contrast
from domino_lib.dominoes.coach.sampling import Numbers
from domino_lib.text import counted, listed

LONGEST = 6  # turns that are told


def commonest(tiles: Numbers, weights: Reals) -> Event:
    """The deals that share the tiles, by turn, half and deal, that have the most weight."""
    _, line = np.unique(np.sort(tiles, axis=1).reshape(-1, len(weights)), axis=1, return_inverse=True)
    return np.array((line == np.bincount(line, weights).argmax()) & (weights > 0))


def _told(choice: Candidate, deal: int, most: int) -> str:
    last, turns = int(choice.last_turn[deal]), []
    for turn in range(1, min(most, last) + 1):
        (low, high), name = sorted(choice.laid[turn, :, deal]), choice.names[turn % choice.players]
        passes, plays = ("pass", "play") if name == "you" else ("passes", "plays")
        turns.append(f"{name} {passes}" if low == NO_TILE else f"{name} {plays} the {high}-{low}")
    if last > most:
        return listed(turns)
    if not choice.blocked[deal]:
        return f"{', '.join(turns)} and {'are' if last % choice.players == 0 else 'is'} out"
    verb = {1: "win", 0: "tie", -1: "lose"}[int(np.sign(choice.nets[deal]))]
    return listed([*turns, f"{choice.side(verb)} the blocked game"])


def deciding_play(pair: Contrast) -> Iterator[str]:
    """The play after each move, if one pair of short lines gives much of the gain."""
    best, rival = pair.best, pair.rival
    gains = best.weights * pair.gaps.clip(0)
    lengths = np.array([best.last_turn, rival.last_turn])
    is_short = ((lengths > 0) & (lengths <= LONGEST)).all(axis=0)
    deals = commonest(np.vstack([best.laid[: LONGEST + 1], rival.laid[: LONGEST + 1]]), gains * is_short)
    # A chosen deal would mislead, if the move loses much of that gain in other deals.
    if gains[deals].sum() > 0.4 * gains.sum() and gains.sum() < 1.5 * best.weights @ pair.gaps:
        deal = int((gains * deals).argmax())
        yield f"Much of the gain comes when the play goes like this: {_told(best, deal, LONGEST)}."
        cost = counted(round(np.average(pair.gaps[deals], weights=best.weights[deals])), "point")
        costs = "" if best.rules.one_point else f", which costs you about {cost} in that deal"
        yield f"With the same hands, after {rival.move}, {_told(rival, deal, LONGEST)}{costs}."


def likely_play(pair: Contrast) -> Iterator[str]:
    """A line that gains on the rival: a common one to the end of the hand, or a probable one to your turn."""
    best = pair.best
    is_good = (pair.gaps > 0) & ((best.nets > 0) | (best.chance(WIN) < 0.2)) & (best.last_turn > 1)
    is_over, goes_on = best.last_turn <= LONGEST, best.last_turn > best.players
    for turns, fits, least in ((LONGEST, is_over, 0.25), (best.players, goes_on, 0.6)):
        deals = commonest(best.laid[: turns + 1], best.weights * (is_good & fits))
        deal = int(deals.argmax())
        is_the_line = (best.laid[: turns + 1] == best.laid[: turns + 1, :, [deal]]).all(axis=(0, 1))
        ends_otherwise = is_the_line & is_over & (np.sign(best.nets) != np.sign(best.nets[deal]))
        if best.mean(deals) >= least and best.mean(ends_otherwise) < best.mean(is_the_line) / 4:
            yield f"The play may go like this: {_told(best, deal, turns)}."
            return
