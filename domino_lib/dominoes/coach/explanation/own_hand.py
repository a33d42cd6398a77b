"""The causes in your own hand: the tile that you play, and the tiles that you keep."""

from collections.abc import Iterator

from domino_lib.dominoes.coach.batch import settled
from domino_lib.dominoes.coach.explanation.candidate import LOSS, NOTABLE, Candidate
from domino_lib.dominoes.coach.explanation.causes import Cause, a_number, leaves
from domino_lib.dominoes.coach.explanation.contrast import MANY_PASSES, Contrast
from domino_lib.dominoes.coach.explanation.links import in_the_links
from domino_lib.dominoes.tiles import Tile, Tiles
from domino_lib.text import counted, listed

LONGEST_RUN = 7  # the largest hand that is searched for a run
EVERYONE_PASSES = "everyone else must pass"


def your_end(choice: Candidate, number: int) -> Cause:
    """What you hold for an end. Its weight is 0 if you hold nothing."""
    action, yours = leaves(choice, number), choice.kept.showing(number)
    unseen = len(choice.unseen.showing(number))
    if yours and choice.stops_everyone():
        return Cause("suit", "leaves ends that nobody else can play on", EVERYONE_PASSES, 1)
    if choice.is_yours_alone(number):
        return Cause("suit", action, f"only you can play there, with your {listed(yours)}", 1)
    if len(yours) >= max(unseen, 1) or 1 < len(yours) == unseen - 1:
        fact = f"you hold the {listed(yours)}, while only {counted(unseen, 'unseen tile')} can go there"
        return Cause("suit", action, fact, min(0.3 + len(yours) / (len(yours) + unseen), 1))
    weight = 0.2 * (len(yours) + (Tile(number, number) in yours))
    return Cause("hand", action, f"you can follow with your {listed(yours)}" if yours else "", weight)


def _freed_tiles(pair: Contrast, end: int) -> Iterator[Cause]:
    """A double or a heavy tile that you are less often left with, because this end is open."""
    best, rival = pair.best, pair.rival
    for tile in best.kept.showing(end) - best.kept.showing(*{*rival.ends, *best.ends} - {end}):
        gain = rival.mean(rival.never_played(tile)) - best.mean(best.never_played(tile))
        if gain > NOTABLE and tile.weight > (0 if tile.is_double else 7):
            fact = f"that helps you to get rid of your {tile}"
            yield Cause("hand", leaves(best, end), fact, 0.3, points=gain * tile.weight * pair.point / 3)


def _sets_apart(pair: Contrast, end: int, more_weight: float) -> bool:
    """Whether it is news that you can follow on this end, when you may have tiles for the rival's end too."""
    if more_weight > 0 or Tile(end, end) in pair.best.kept:
        return True
    if end == pair.best.opened:  # If you pass less with no more tiles for it, the cause lies elsewhere.
        return pair.is_tie and pair.passes(0) < MANY_PASSES
    return pair.passes(0) > NOTABLE / 2


def _your_ends(pair: Contrast) -> Iterator[Cause]:
    """An end counts for less if you could follow the rival move as well, and for nothing if you pass more."""
    instead = max((your_end(pair.rival, end).weight for end in pair.avoided), default=0)
    more_passes = pair.change(lambda one: one.passes_next(0))
    rivals_tiles = max((len(pair.rival.kept.showing(end)) for end in pair.avoided), default=0)
    for end in pair.left:
        is_partners_gap = pair.best.rules.paired and end in pair.best.table.view.lacks[2]
        if is_partners_gap and pair.passes(2) < 0 and not pair.is_tie and not pair.best.is_yours_alone(end):
            continue
        cause, freed = your_end(pair.best, end), list(_freed_tiles(pair, end))
        # It is no merit that you could follow, if you seldom do.
        is_used = pair.best.follows_with(pair.best.kept.showing(end)) > (0.2 if pair.is_late else 0.1)
        is_followed = cause.weight > 0 and is_used and more_passes < 0.4 * max(cause.weight, 0.3)
        is_followed |= Tile(end, end) in pair.best.kept and is_used and more_passes < 3 * NOTABLE
        if cause.kind == "suit":
            is_matched = pair.best.is_yours_alone(end) and instead == 1
            if not is_matched or len(pair.best.kept.showing(end)) > rivals_tiles:
                yield cause._replace(weight=max(cause.weight - instead / 2, cause.weight / 3))
        elif freed and (len(pair.best.kept.showing(end)) == 1 or not is_followed):
            yield freed[0]
        elif is_followed and _sets_apart(pair, end, cause.weight - instead):
            is_longer = cause.weight > instead and more_passes < 0.02
            points = max(freed[0].points if freed else 0, pair.lead / 4 if is_longer else 0)
            yield cause._replace(weight=max(cause.weight - 0.8 * instead, -more_passes, 0.02), points=points)


def _run(hand: Tiles, end: int) -> list[Tile]:
    """The longest line that these tiles could make from this end."""
    runs = ([tile, *_run(hand - [tile], tile.other(end))] for tile in hand.showing(end))
    return max(runs, key=len, default=[])


def _tiles_kept(pair: Contrast) -> Iterator[Cause]:
    best, rival, saved = pair.best, pair.rival, pair.rival.move.tile
    is_useful = max(pair.passes(0), pair.more_played) > NOTABLE
    if best.ends[0] != best.ends[1] and Tile(*best.ends) in best.kept and Tile(*rival.ends) not in rival.kept:
        action = f"leaves two ends that both fit your {Tile(*best.ends)}"
        yield Cause("hand", action, weight=0.35 if is_useful else 0.1)
    elif best.follows_both and not rival.follows_both and best.ends[0] != best.ends[1]:
        action = f"leaves you a tile for each end, with the {listed(best.kept.showing(*best.ends))}"
        yield Cause("hand", action, weight=0.35 if is_useful else 0.1)
    ours, theirs = ({number for tile in choice.kept for number in tile} for choice in (best, rival))
    # Another player's last tile needs no answer.
    playing = [seat for seat in best.others if best.table.view.sizes[seat] > 1]
    answers = [one for one in pair.saved_numbers() if one not in theirs and best.is_possible(playing, one)]
    is_needed = pair.passes(0) > -NOTABLE and best.mean(best.goes_out_next(0)) < 0.9
    for number in answers[:1] if is_needed else ():
        is_alone = best.rules.paired and is_useful and not best.is_possible([2], number)
        if is_alone or (len(ours) > len(theirs) and number not in pair.left):
            whose = "your side’s" if is_alone else "your"
            action = f"keeps the {saved} as {whose} only answer to {a_number(number)}"
            yield Cause("hand", action, weight=0.3 if is_alone or number in best.ends else 0.15)


def _saved_suits(pair: Contrast) -> Iterator[Cause]:
    best = pair.best
    is_played_later = pair.more_played > 0 or (pair.is_tie and best.mean(best.goes_out(0)) > NOTABLE)
    for number in pair.saved_numbers() if is_played_later and not pair.is_lost else ():
        held, unseen = len(best.kept.showing(number)), len(best.unseen.showing(number))
        if held > max(unseen - pair.is_tie, 1) and number not in pair.left:
            yours = f"you hold {held} of the {held + unseen} that are left"
            fact = yours if unseen else "nobody else has one"
            points = max(pair.lead / 4, pair.point / 3)
            yield Cause("later", f"saves your {number}s for later", fact, points=points)


def _ways_out(pair: Contrast) -> Iterator[Cause]:
    """That your tiles follow one another, or that you will probably play them all with no pass."""
    best, rival = pair.best, pair.rival
    is_straight = best.goes_out(0) & (best.last_turn == best.players * len(best.kept))
    is_likelier = pair.more_outs > 1.5 * NOTABLE and not (pair.both_have_your_end and len(best.kept) == 1)
    if best.mean(is_straight) > 0.7 and is_likelier and best.kept.showing(*best.ends):
        is_proved = best.judgement.is_solved and is_straight.all()  # The trials try only one reply in a deal.
        fact = "nobody can stop you" if is_proved else "you will probably not have to pass"
        if len(best.kept) == 1 and (yours := list(filter(best.is_yours_alone, best.ends))):
            fact = f"nobody else can cover the {yours[0]}"
        yield Cause("way out", f"leaves you ready to go out with the {listed(best.kept)}", fact, 0.5)
    elif len(best.kept) <= LONGEST_RUN and pair.more_outs > 0.03:
        run, other = (max((_run(one.kept, end) for end in one.ends), key=len) for one in (best, rival))
        # A run that the rival keeps too, and starts from another end, does not set the moves apart.
        from_any_end = max(len(_run(rival.kept, number)) for tile in rival.kept for number in tile)
        is_long = len(run) == len(best.kept) > 1 or len(run) >= max(len(best.kept) - 1, 3, from_any_end)
        if is_long and len(run) > len(other):
            yield Cause("link", f"leaves you tiles that follow one another: the {listed(run)}", weight=0.3)


def _by_pips(pair: Contrast) -> float:
    """What you would lose if the tile that you keep were as heavy as the one played."""
    best, saved = pair.best, pair.rival.move.tile
    extra, pips = max(best.move.tile.weight - saved.weight, 0), best.pips_left.copy()
    if pair.rival.stops_everyone() and pair.rival.follows_with(Tiles([best.move.tile])) > 0.9:
        return 0  # After the rival move you play this tile as well, before anyone else plays.
    pips[0, best.never_played(saved)] += extra
    lost = best.mean(best.nets - settled(best.rules, pips, best.tiles_left))
    # If you do play that tile later, it takes the turn in which you would have played another.
    is_counted = best.blocked | (best.nets < 0)
    if best.rules.one_point:  # Only the lighter hand of a side counts, and only in a block.
        is_counted = best.blocked & (best.pips_left[0] <= best.pips_left[2])
        extra *= pair.change(lambda one: one.blocked & (one.nets > 0)) > 0
    least = extra * pair.point * best.mean(is_counted) / 3
    points = min(max(lost, least), extra * pair.point) if best.pips_matter else 0
    # Your own pips can make a loss smaller or win a block, but they cannot make a win larger.
    most = max(pair.by_size(LOSS), 0) + max(pair.more_wins, 0) * pair.swing
    is_a_small_gap = pair.lead <= pair.point or (pair.is_tie and best.chance(LOSS) > 0.3)
    return points if is_a_small_gap else min(points, most)


def _tile_played(pair: Contrast) -> Iterator[Cause]:
    """That it is a double, or heavier than the rival's."""
    best, played, saved = pair.best, pair.best.move.tile, pair.rival.move.tile
    by_pips, stuck = _by_pips(pair), best.mean(pair.rival.never_played(played))
    is_harder = stuck > best.mean(best.never_played(saved)) + 2 * NOTABLE
    # Being left with a tile more often does not show that it is harder to play, if more tiles lead to it.
    is_harder &= played.is_double or len(best.unseen.showing(*played)) <= len(best.unseen.showing(*saved))
    is_harder &= not saved.is_double or len(best.kept.showing(*played)) < len(best.kept.showing(*saved))
    is_counted_now = pair.is_lost or best.is_your_last  # Only then does one pip decide anything.
    is_heavier = by_pips > max(pair.lead, 0) / 12 and (played.weight > saved.weight + 1 or is_counted_now)
    # A double is a burden because it is hard to play. If you cannot go out, only its pips count.
    is_out_of_the_race = pair.is_late and best.mean(best.goes_out(0)) < 0.02
    if played.is_double and saved.is_double and not is_harder:
        if is_heavier:
            yield Cause("pips", "gets rid of the heavier double", weight=0.3, points=by_pips)
        elif pair.is_tie:
            yield Cause("double", "gets rid of a double", weight=0.1)
    elif played.is_double and not best.is_your_last and (by_pips or not is_out_of_the_race):
        action = f"gets rid of {'the double that is harder to play' if saved.is_double else 'a double'}"
        if is_heavier:
            action += f", and of {pair.more_pips()}"
        points = max(by_pips, stuck * min(played.weight + 1, 3) * pair.point)
        yield Cause("double", action, weight=0.6, points=points)
    elif is_heavier and is_harder and len(best.kept) > 1 and not set(played) & set(pair.rival.ends):
        fact = f"the {played} would be harder to play later"
        yield Cause("pips", f"gets rid of {pair.more_pips()}", fact, 0.2, points=by_pips)
    elif is_heavier:
        more_won = pair.change(lambda one: one.blocked & (one.nets > 0))
        is_for_a_block = best.mean(best.blocked) > 0.4 and not pair.is_lost and pair.more_blocks < NOTABLE
        is_for_a_block &= more_won > 0
        lowest = "the lowest hand wins" if best.rules.one_point else "low pips win"
        fact = f"{lowest} if the game is blocked" if is_for_a_block or best.rules.one_point else ""
        yield Cause("pips", f"gets rid of {pair.more_pips()}", fact, points=by_pips)


def in_your_hand(pair: Contrast) -> Iterator[Cause]:
    best = pair.best
    if best.move.tile != pair.rival.move.tile and not best.goes_out_next(0).all():
        yield from _tile_played(pair)
    if not best.is_your_last or pair.more_outs > 0.05:
        yield from _your_ends(pair)
        yield from _tiles_kept(pair)
        yield from _saved_suits(pair)
        yield from _ways_out(pair)
        yield from in_the_links(pair)
