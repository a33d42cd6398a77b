"""The causes that lie in a blocked game: more blocks that suit you, or fewer that do not."""

from collections.abc import Iterator

import numpy as np

from domino_lib.dominoes.coach.explanation.candidate import NOTABLE, Candidate
from domino_lib.dominoes.coach.explanation.causes import FEW_TILES, Cause, both_ends, leaves
from domino_lib.dominoes.coach.explanation.contrast import MORE_BLOCKS, SMALL_LEAD, Contrast
from domino_lib.dominoes.coach.explanation.endings import YOUR_CHANCE
from domino_lib.text import counted, listed

OFTEN_BLOCKED = 0.25  # the least chance of a block that a move is said to play for
FEWER_PIPS = 3  # the least lead in the count that is worth telling
MOSTLY_WON, MOSTLY_LOST = 0.65, 0.45  # shares of some blocks that your side wins


def keeping_open(choice: Candidate) -> str:
    """The game does not stay open for long if it will be closed by your next turn."""
    is_brief = choice.mean(choice.closes_next) >= YOUR_CHANCE or choice.early_close > 0.5
    return f"keeps the game open{' for now' if is_brief else ''}"


def _count(choice: Candidate) -> str:
    """What the count of a block would compare."""
    ours, theirs = np.delete(choice.pips_left, choice.opponents, axis=0), choice.pips_left[choice.opponents]
    if choice.rules.paired and not choice.rules.one_point:
        counts, you, them = (ours.sum(axis=0), theirs.sum(axis=0)), "your side", "the other side"
    else:
        counts = ours.min(axis=0), theirs.min(axis=0)
        you = "the lighter hand of your side" if choice.rules.paired else "you"
        them = "the lightest opponent" if choice.players > 2 else choice.names[1]
    yours, others = (round(np.average(count, weights=choice.weights * choice.blocked)) for count in counts)
    held = f"{you} would end with an average of {counted(yours, 'pip')}, against {others} for {them}"
    return held if others - yours >= FEWER_PIPS else ""


def _closing_tile(pair: Contrast) -> Iterator[Cause]:
    """A tile with which you often close the game later, and win."""
    best, rival = pair.best, pair.rival
    is_yours, is_rivals = (one.blocked & (one.last_turn % one.players == 0) for one in (best, rival))
    to_beat = best.mean(is_rivals & (rival.nets > 0)) + MORE_BLOCKS
    for tile in (tile for tile in best.kept if not tile.is_double):  # A double changes no end.
        closes = is_yours & best.ends_with(tile)
        if best.mean(closes & (best.nets > 0)) > max(to_beat, MOSTLY_WON * best.mean(closes)):
            points, ends = best.mean(closes * pair.gaps), [end for end in pair.left if end in tile]
            fact = f"you can often close the game later with the {tile} and win the count"
            if ends:
                yield Cause("closing tile", leaves(best, ends[0]), fact, points)
            elif tile == rival.move.tile:
                yield Cause("closing tile", f"keeps the {tile}", fact.replace(f"the {tile}", "it"), points)
            else:
                yield Cause("closing tile", "prepares a block", fact, points)


def _more_blocks(pair: Contrast) -> Iterator[Cause]:
    best, count = pair.best, _count(pair.best)
    points = best.mean((best.blocked & ~pair.rival.blocked) * pair.gaps) / 2
    fit, action = best.unseen.showing(*best.ends), "makes a block more likely"
    is_scarce = len(fit) <= FEW_TILES and len(fit) < len(best.unseen.showing(*pair.rival.ends))
    if is_scarce and not best.stops_everyone():
        action += f", since the others can play only the {listed(fit)}"
    elif best.ends[0] == best.ends[1]:
        action += f", with {both_ends(*best.ends)}"
    elif not count:
        return
    yield Cause("block", action, count, points)


def _open_game(pair: Contrast) -> Iterator[Cause]:
    """That the rival move lets the game be closed in this round, when the count is against you."""
    best, rival = pair.best, pair.rival
    is_closed = rival.is_closed_early & (best.last_turn > rival.last_turn)
    is_likelier = best.early_close < min(rival.early_close - MORE_BLOCKS, rival.early_close / 3)
    is_likelier &= not best.will_go_out_next()
    if is_likelier and pair.more_blocks < -NOTABLE and best.mean(is_closed * rival.nets) < 0:
        yield Cause("open", keeping_open(best))


def _fewer_blocks(pair: Contrast) -> Iterator[Cause]:
    best, rival = pair.best, pair.rival
    blocks = rival.mean(rival.blocked)
    won = rival.mean(rival.blocked & (rival.nets > 0)) / blocks
    loss = best.mean(best.nets) - rival.mean(rival.blocked * rival.nets) / blocks
    if won < MOSTLY_LOST and loss > SMALL_LEAD * pair.point:
        often = f"after {rival.move} the game is blocked {best.percent(blocks)} of the time"
        fact = f"{best.side('win')} {best.percent(won)} of those blocks"
        yield Cause("no block", f"makes a block less likely: {often}", fact)


def in_a_block(pair: Contrast) -> Iterator[Cause]:
    best = pair.best
    yield from list(_closing_tile(pair))[:1]
    suits_you = best.mean(best.blocked * best.nets) > 0
    if pair.more_blocks >= NOTABLE and best.mean(best.blocked) > OFTEN_BLOCKED and suits_you:
        yield from _more_blocks(pair)
    yield from _open_game(pair)
    yield from _fewer_blocks(pair) if pair.more_blocks <= -MORE_BLOCKS else ()
