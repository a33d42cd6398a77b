"""What the trials must show, for a true fact to be a cause at all."""

from domino_lib.dominoes.coach.explanation.candidate import LOSS, NOTABLE, PROBABLE, WIN
from domino_lib.dominoes.coach.explanation.causes import FOR_LATER, NUMBERS, YOUR_ENDS, Cause
from domino_lib.dominoes.coach.explanation.contrast import MANY_PASSES, SLIGHT, Contrast
from domino_lib.dominoes.tiles import Tile, Tiles

SOME, SELDOM = 0.25, 0.1  # chances, or shares of the lead
FEW_PIPS = 3
TO_PLAY_MORE = {"double", "follow", "freed tile", "both ends", *FOR_LATER}  # They help only your own hand.


def _of_a_number(pair: Contrast, cause: Cause) -> bool:
    """Late in a hand the next turn decides. Earlier, a number can matter at any turn."""
    best, seat, passes = pair.best, cause.seat, pair.passes(cause.seat)
    closes, is_held = best.last_turn == 0, cause.kind in ("holds", "their suit")
    if pair.share(seat) <= 0 or passes <= -SLIGHT:
        return False
    if best.mean(closes) > SOME and best.mean(closes * best.nets) < 0 and pair.more_wins < SLIGHT:
        return False  # If they cannot play, you lose the count.
    if passes > SOME and cause.size < SOME * passes:
        return False  # So small a difference between two numbers cannot cause so many passes.
    if pair.more_outs > max(SOME, passes / SOME) and pair.unread_lead > (1 - SOME) * pair.lead:
        return False  # You go out so much more often for a reason in your own hand.
    is_needed = len(best.kept) == 1 and cause.number in best.kept[0] and pair.passes(0) > max(passes, SOME)
    if is_held and is_needed:
        return False  # You want that number to come up.
    if cause.kind == "their suit" and seat not in best.opponents:
        chances = [best.chance_of(one, cause.number or 0) for one in best.others]
        return passes >= NOTABLE or min(chances) < chances[1]
    if not pair.is_late:
        return passes >= SLIGHT or (cause.kind == "their suit" and pair.unread_lead < pair.lead / 2)
    is_out_less = best.table.view.sizes[seat] == 1 and pair.going_out(seat) > NOTABLE
    is_stopped = passes >= SLIGHT and (not is_held or pair.lets_in(seat, cause.number) >= SOME)
    return pair.more_wins > -NOTABLE and (is_stopped or (is_held and is_out_less))


def _of_an_open_end(pair: Contrast, cause: Cause, end: int) -> bool:
    """Others can cover it, so it must not leave you stuck. It is no news if the rival's end is as good."""
    best, passes, yours = pair.best, pair.passes(0), pair.best.kept.showing(end)
    if best.is_your_last or (best.mean(best.passes_next(0)) > PROBABLE and passes < MANY_PASSES):
        return False
    stops_partner = best.rules.paired and end in best.table.view.lacks[2]
    if cause.kind == "long suit":
        return pair.is_tie or not stops_partner or pair.more_outs > SELDOM
    if pair.is_tie and (end == best.opened or stops_partner):
        return True
    is_covered = any(map(best.is_yours_alone, best.ends)) and best.follows_with(yours) < SELDOM
    is_matched = cause.size < 0 or (cause.size == 0 and passes < NOTABLE)
    is_matched &= Tile(end, end) not in yours and best.ends != (end, end)
    return pair.is_worth_playing(yours) and not (is_covered or is_matched or passes <= -MANY_PASSES)


def _of_your_ends(pair: Contrast, cause: Cause) -> bool:
    """You must play again, and the rival move must not leave an end that is as good."""
    best, rival = pair.best, pair.rival
    is_as_safe = rival.mean(rival.passes_next(0)) < SLIGHT
    if is_as_safe and (len(best.kept) == 1 or (cause.kind == "both ends" and not pair.is_tie)):
        return cause.kind == "free turn"  # You can play as surely after the rival move.
    match cause.kind:
        case "own end":
            is_no_better = pair.passes(0) < SLIGHT and cause.size <= 0 and pair.more_outs < SOME
            is_matched = is_no_better and any(map(rival.is_yours_alone, pair.avoided))
            return not is_matched and (not best.is_your_last or pair.more_outs > SLIGHT)
        case "free turn" | "way out":
            return True
        case "follow" | "long suit" if cause.number is not None:
            return _of_an_open_end(pair, cause, cause.number)
        case _:  # A freed tile is listed only for a change in its fate, so you may pass more often.
            more_passes = pair.change(lambda one: one.passes_next(0))
            return not best.is_your_last and (cause.kind == "freed tile" or more_passes < SLIGHT)


def _of_pips(pair: Contrast, cause: Cause) -> bool:
    """Your own pips can make a loss smaller or win a block, but they cannot make a win larger."""
    best, rival, share = pair.best, pair.rival, pair.by_your_pips()
    is_played_next = rival.stops_everyone() and rival.follows_with(Tiles([best.move.tile])) > 1 - SELDOM
    is_played_later = pair.stuck < SELDOM
    if is_played_next or (is_played_later and pair.is_late and not pair.is_tie):
        return False  # After the rival move you play this tile too.
    better_counts = max(pair.more_blocks_that(WIN), -pair.more_blocks_that(LOSS), 0)
    most = pair.of_the_lead(max(pair.by_size(LOSS), 0) + better_counts * pair.swing)
    is_elsewhere = max(most, share) < SOME or pair.of_the_lead(pair.by_size(WIN)) > 1 - SELDOM
    # A few pips are not the cause if a move that plays as many does no better than the rival.
    worse = [move for move in best.table.moves if best.judgement.cost(move) >= pair.lead]
    is_elsewhere |= cause.size <= FEW_PIPS and any(one.tile.weight >= best.move.tile.weight for one in worse)
    if is_elsewhere and (pair.is_won or not pair.is_tie):
        return False
    if best.rules.one_point:  # Only the lighter hand of a side is counted.
        is_counted = best.blocked & (best.pips_left[0] <= best.pips_left[2])
        if share < SOME or best.mean(is_counted) < SOME * best.mean(best.blocked):
            return False
    return cause.size > 1 or (pair.is_late and share > SOME)


def is_borne_out(pair: Contrast, cause: Cause) -> bool:
    best, seat = pair.best, cause.seat
    is_free_to_keep = not pair.is_tie and not pair.is_worth_playing(Tiles([best.move.tile]))
    is_lighter = best.move.tile.weight < pair.rival.move.tile.weight
    if cause.kind in TO_PLAY_MORE and pair.is_your_hand_idle():
        return False
    match cause.kind:
        case kind if kind in NUMBERS:
            return _of_a_number(pair, cause)
        case kind if kind in YOUR_ENDS:
            return _of_your_ends(pair, cause)
        case "double" if is_free_to_keep or (pair.is_late and is_lighter and pair.more_stuck() < SLIGHT):
            return False  # It costs nothing, or you are only left with a heavier tile instead.
        case kind if kind in FOR_LATER | {"double"}:
            is_matched = kind == "spare move" and (pair.both_have_your_end or len(best.kept) == 1)
            is_worse = kind in ("link", "run") and pair.more_outs < -SLIGHT and pair.passes(0) < -SOME
            return not (best.is_your_last or best.will_go_out_next() or is_matched or is_worse)
        case "pips":
            return _of_pips(pair, cause)
        case "dead double":
            return pair.share(seat) > 0 and (pair.pips(seat) >= 1 or pair.going_out(seat) >= SLIGHT)
        case "block" | "closing tile":
            return pair.more_blocks_that(WIN) >= NOTABLE / 2
        case _:  # Fewer blocks gain nothing if you only lose in another way.
            is_cheaper = pair.by_size(LOSS) > pair.point and pair.by_your_pips() < 1 - SOME
            return min(pair.more_wins, best.chance(WIN)) > SLIGHT or (pair.more_wins > -SLIGHT and is_cheaper)
