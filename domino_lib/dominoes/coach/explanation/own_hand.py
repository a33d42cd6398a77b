"""The causes in your own hand: the tile that you play, and the tiles that you keep."""

from collections.abc import Iterator

from domino_lib.dominoes.coach.explanation.candidate import NOTABLE, WIN, Candidate
from domino_lib.dominoes.coach.explanation.causes import FEW_TILES, HEAVY, Cause, leaves
from domino_lib.dominoes.coach.explanation.contrast import SLIGHT, Contrast
from domino_lib.dominoes.tiles import Tile
from domino_lib.text import counted, listed

STRAIGHT_OUT = 0.7  # the least chance of going out with no pass
# For pips to be said to win a block: its chance, and their share of the lead.
OFTEN_COUNTED, COUNTED_SHARE = 0.4, 0.2


def _your_end(pair: Contrast, number: int) -> Cause:
    """For an end that you hold a tile for."""
    choice, action = pair.best, leaves(pair.best, number)
    yours, unseen = choice.kept.showing(number), len(choice.unseen.showing(number))
    if choice.stops_everyone():
        action = "leaves ends that nobody else can play on"
        return Cause("free turn", action, "everyone else must pass, so you play again", number=number)
    if choice.is_yours_alone(number):
        return Cause("own end", action, f"only you can play there, with your {listed(yours)}", number=number)
    is_a_squeeze = choice.ends == (number, number) and unseen <= FEW_TILES and pair.passes(1) > NOTABLE
    if is_a_squeeze or len(yours) >= unseen or 1 < len(yours) == unseen - 1:
        fact = f"you hold the {listed(yours)}, while only {counted(unseen, 'unseen tile')} can go there"
        return Cause("long suit", action, fact, number=number)
    is_waiting = Tile(number, number) in yours and Tile(number, number) in pair.rival.kept
    way_out = ", so your double has a way out" if is_waiting and pair.is_worth_playing(yours) else ""
    return Cause("follow", action, f"you can follow with your {listed(yours)}{way_out}", number=number)


def _freed_tiles(pair: Contrast, end: int) -> Iterator[Cause]:
    best, rival = pair.best, pair.rival
    for tile in best.kept.showing(end) - best.kept.showing(*{*rival.ends, *best.ends} - {end}):
        gain = rival.mean(rival.never_played(tile)) - best.mean(best.never_played(tile))
        if gain > NOTABLE and tile.weight >= (1 if tile.is_double else HEAVY):
            fact = f"that helps you to get rid of your {tile}"
            yield Cause("freed tile", leaves(best, end), fact, number=end)


def _your_ends(pair: Contrast) -> Iterator[Cause]:
    best, rival = pair.best, pair.rival
    rivals_tiles = max((len(rival.kept.showing(end)) for end in pair.avoided), default=0)
    ends = sorted({*best.ends}) if best.stops_everyone() and pair.left else pair.left
    for end in filter(best.kept.showing, ends):
        cause = _your_end(pair, end)._replace(size=len(best.kept.showing(end)) - rivals_tiles)
        freed = list(_freed_tiles(pair, end))[:1]
        # That you can follow is no news, if you could follow the rival move as well.
        yield from freed if freed and cause.kind == "follow" and cause.size <= 0 else [cause, *freed]


def _both_ends(pair: Contrast) -> Iterator[Cause]:
    best = pair.best
    if best.ends[0] == best.ends[1] or not best.follows_both or pair.rival.follows_both:
        return
    if Tile(*best.ends) in best.kept:
        yield Cause("both ends", f"leaves two ends that both fit your {Tile(*best.ends)}")
    else:
        tiles = listed(best.kept.showing(*best.ends))
        yield Cause("both ends", f"leaves you a tile for each end, with the {tiles}")


def _straight_out(choice: Candidate) -> float:
    return choice.mean(choice.goes_out(0) & (choice.last_turn == choice.players * len(choice.kept)))


def _ways_out(pair: Contrast) -> Iterator[Cause]:
    """That you will probably play all your tiles with no pass."""
    best, least = pair.best, max(STRAIGHT_OUT, _straight_out(pair.rival) + NOTABLE)
    if _straight_out(best) <= least:
        return
    fact = f"you will {'' if best.is_sure(best.goes_out_next(0)) else 'probably '}not have to pass"
    if len(best.kept) == 1 and best.follows_both:
        fact = "it fits both ends"
    yield Cause("way out", f"leaves you ready to go out with the {listed(best.kept)}", fact)


def _double(pair: Contrast) -> Iterator[Cause]:
    """Beside another double it is no merit, unless it is harder to play or the moves are only described."""
    best, played, saved = pair.best, pair.best.move.tile, pair.rival.move.tile
    links = best.kept.showing(*saved) - [saved]
    if saved.is_double and pair.more_stuck() > SLIGHT and len(best.kept.showing(*played)) < len(links):
        fact = f"the {saved} can wait, as you also hold the {listed(links)}"
        yield Cause("double", "gets rid of the harder double", fact)
    elif not saved.is_double or pair.is_tie:
        heavy = "heavy " if played.weight >= max(HEAVY, saved.weight) else ""
        lone = "" if best.kept.showing(*played) else f", your only {played[0]}"
        yield Cause("double", f"gets rid of a {heavy}double{lone}")


def _tile_played(pair: Contrast) -> Iterator[Cause]:
    """That it is a double, or heavier than the rival's."""
    best, played, saved = pair.best, pair.best.move.tile, pair.rival.move.tile
    if played.is_double:
        yield from _double(pair)
    if played.weight > saved.weight and best.pips_matter:
        is_for_a_block = best.mean(best.blocked) > OFTEN_COUNTED and pair.more_blocks_that(WIN) > 0
        is_for_a_block &= not pair.is_lost and pair.by_your_pips(among=best.blocked) > COUNTED_SHARE
        lowest = "the lowest hand wins" if best.rules.one_point else "low pips win"
        fact = f"{lowest} if the game is blocked" if is_for_a_block or best.rules.one_point else ""
        yield Cause("pips", f"gets rid of {pair.more_pips()}", fact, played.weight - saved.weight)


def in_your_hand(pair: Contrast) -> Iterator[Cause]:
    yield from _your_ends(pair)
    yield from _both_ends(pair)
    yield from _ways_out(pair)
    if pair.best.move.tile != pair.rival.move.tile:
        yield from _tile_played(pair)
