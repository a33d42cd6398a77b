"""The causes that lie in a blocked game: more blocks that suit you, or fewer that do not."""

from collections.abc import Iterator

import numpy as np

from domino_lib.dominoes.coach.explanation.candidate import LOSS, NOTABLE, WIN, Candidate
from domino_lib.dominoes.coach.explanation.causes import Cause, both_ends, leaves
from domino_lib.dominoes.coach.explanation.contrast import MORE_BLOCKS, Contrast
from domino_lib.dominoes.coach.explanation.endings import YOUR_CHANCE
from domino_lib.text import counted, listed

MANY_BLOCKS = 0.11  # a rise in the chance of a block that a move is said to play for
FEW_TILES = 3  # that fit the ends, for them to be named as the way to a block


def keeping_open(choice: Candidate) -> str:
    """The game does not stay open for long if you are about to close it yourself."""
    return f"keeps the game open{' for now' if choice.mean(choice.closes_next) >= YOUR_CHANCE else ''}"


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
    held = f"{you} would end with an average of {counted(yours, 'pip')}"
    return f"{held}, against {others} for {them}" if yours < others else held


def _closing_tile(pair: Contrast) -> Iterator[Cause]:
    """A tile with which you often close the game later, and win."""
    best, rival = pair.best, pair.rival
    is_yours, is_rivals = (one.blocked & (one.last_turn % one.players == 0) for one in (best, rival))
    to_beat = best.mean(is_rivals & (rival.nets > 0)) + MORE_BLOCKS
    for tile in (tile for tile in best.kept if not tile.is_double):  # A double changes no end.
        closes = is_yours & best.ends_with(tile)
        if best.mean(closes & (best.nets > 0)) > max(to_beat, 0.65 * best.mean(closes)):
            points, ends = best.mean(closes * pair.gaps), [end for end in pair.left if end in tile]
            fact = f"you can often close the game later with the {tile} and win the count"
            if ends:
                yield Cause("block", leaves(best, ends[0]), fact, points=points)
            elif tile == rival.move.tile:
                yield Cause("block", f"keeps the {tile}", fact.replace(f"the {tile}", "it"), points=points)
            else:
                yield Cause("block", "prepares a block", fact, points=points)


def _more_blocks(pair: Contrast) -> Iterator[Cause]:
    best = pair.best
    points = best.mean((best.blocked & ~pair.rival.blocked) * pair.gaps) / 2
    fit, action = best.unseen.showing(*best.ends), "plays for a block"
    if 0 < len(fit) <= FEW_TILES:
        action += f", since the others can play only the {listed(fit)}"
    elif best.ends[0] == best.ends[1]:
        action += f" with {both_ends(*best.ends)}"
    threat = max(best.opponents, key=pair.going_out)
    if best.mean(best.blocked * best.nets) > 0:
        yield Cause("block", action, _count(best), points=points)
    elif pair.going_out(threat) > NOTABLE and points > pair.point / 2:
        fact = f"a block stops {best.names[threat]} from going out"
        yield Cause("block", action, fact, points=points)


def _open_game(pair: Contrast) -> Iterator[Cause]:
    """That the rival move lets the game be closed in this round, when the count is against you."""
    best, rival = pair.best, pair.rival
    is_closed = rival.is_closed_early & (best.last_turn > rival.last_turn)
    is_likelier = best.early_close < min(rival.early_close - MORE_BLOCKS, rival.early_close / 3)
    is_likelier &= not best.will_go_out_next()
    if is_likelier and pair.more_blocks < -NOTABLE and best.mean(is_closed * rival.nets) < 0:
        points = max(best.mean(is_closed * pair.gaps), -pair.more_blocks * pair.lead)
        yield Cause("open", keeping_open(best), points=points)


def _fewer_blocks(pair: Contrast) -> Iterator[Cause]:
    best, rival = pair.best, pair.rival
    blocks = rival.mean(rival.blocked)
    won = rival.mean(rival.blocked & (rival.nets > 0)) / blocks
    if won < min(best.chance(WIN) - NOTABLE, 0.45) or (pair.is_lost and pair.by_size(LOSS) > pair.point):
        often = f"the game is blocked {best.percent(blocks)} of the time"
        fit = best.unseen.showing(*rival.ends)
        if 0 < len(fit) <= min(FEW_TILES, len(best.unseen.showing(*best.ends)) - 2):
            often = f"the others can play only the {listed(fit)}, so {often}"
        action = f"makes a block less likely: after {rival.move} {often}"
        fact = f"{best.side('win')} {best.percent(won)} of those blocks"
        if pair.is_lost and pair.by_size(LOSS) > pair.point:
            fact = f"{best.side('get')} less time to play heavy tiles"
        by_blocks = best.mean((rival.blocked & ~best.blocked) * pair.gaps) / 2
        yield Cause("no block", action, fact, points=max(by_blocks, -pair.more_blocks * pair.lead))


def in_a_block(pair: Contrast) -> Iterator[Cause]:
    if closing_tiles := list(_closing_tile(pair)):
        yield closing_tiles[0]
    elif pair.more_blocks >= MANY_BLOCKS and pair.best.mean(pair.best.blocked) > 0.3:
        yield from _more_blocks(pair)
    # If you only lose as much in another way, the block is not the cause.
    if pair.by_size(LOSS) > 2 * pair.point or pair.more_wins > NOTABLE / 2:
        yield from list(_open_game(pair)) or (_fewer_blocks(pair) if pair.more_blocks <= -0.25 else ())
