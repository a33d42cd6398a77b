"""Whether the trials bear a cause out. A true fact is no reason if the play does not turn on it."""

from domino_lib.dominoes.coach.explanation.candidate import NOTABLE, WIN
from domino_lib.dominoes.coach.explanation.causes import Cause, leaves
from domino_lib.dominoes.coach.explanation.contrast import Contrast

AGAINST = -0.5  # a player's share, in points, below which the trials go against a cause
NO_FEWER, SOME, CLEARLY = -0.02, 0.03, 0.06  # changes in the chance of a pass, or of going out


def is_beside_the_point(pair: Contrast, seat: int) -> bool:
    """Whether it cannot matter what this other player holds."""
    best, rival = pair.best, pair.rival
    if best.mean((best.last_turn < seat) & (best.last_turn > 0)) > 0.9:
        return True  # Someone else ends the hand before their turn.
    if seat not in best.opponents:
        return pair.is_won or rival.mean(rival.goes_out(0)) > 0.9
    closes = best.last_turn == 0
    if best.mean(closes) > 2 * NOTABLE and best.mean(closes * best.nets) < 0:
        return True  # If they cannot play, you lose the count.
    if not best.passes_next(seat).any() and not pair.is_won and (best.is_nearly_out(seat) or pair.is_tie):
        return True  # They can always play.
    wins_no_more = pair.more_wins < SOME and (pair.by_size(WIN) < pair.lead / 3 or pair.more_wins < -SOME)
    if best.is_your_last and wins_no_more and not pair.is_lost:
        return True  # If they pass, another opponent goes out.
    # An opponent's trouble is no gain, when you lose and pay for your own side's pips.
    return best.chance(WIN) < CLEARLY and not (best.rules.paired and (best.chance(WIN) or pair.passes(0) > 0))


def is_borne_out(pair: Contrast, cause: Cause) -> bool:
    """Whether the player fares as the cause says. What is plain to see needs only not to be contradicted."""
    seat, kind = cause.seat, cause.kind
    share, passes = pair.share(seat), pair.passes(seat)
    going_out, pips = pair.going_out(seat), pair.pips(seat)
    is_not_against = share > AGAINST * pair.point
    ours, theirs = (one.mean(one.passes_next(0) & (one.last_turn > 0)) for one in (pair.best, pair.rival))
    if kind in ("suit", "hand", "link") and ours > max(theirs + 2 * NOTABLE, 0.5):
        return False  # Your own tiles are not the point, if you are far more likely to be stuck with them.
    if seat == 0:
        is_plain = kind == "suit" or cause.action == leaves(pair.best, pair.best.opened)
        return is_plain or cause.points > 0 or is_not_against
    if kind == "tile":  # which is given only for a change in that tile's fate
        return True
    more_passes = pair.change(lambda one: one.passes_next(seat))
    if (more_passes if seat in pair.best.opponents else -more_passes) < NO_FEWER:
        return False
    is_partners_gap = seat not in pair.best.opponents and cause.action.startswith(("covers", "avoids"))
    if is_partners_gap and passes < -NO_FEWER:
        return False  # It does not matter that your partner lacks a number, if they play as often.
    if going_out < -CLEARLY and passes < 0.2:
        return False
    if kind == "guess":
        is_read = pair.lead > pair.unread_lead or passes > CLEARLY
        matters = share > 0 or cause.points > max(pair.lead / 6, pair.point / 3)
        return is_read and matters and passes > NO_FEWER
    if kind == "reply":
        return share > 0 and (passes > 0.2 or going_out > SOME or pips > 1)
    if kind in ("known", "their suit"):
        is_plain = is_not_against and (kind == "their suit" or (pair.is_tie and seat in pair.best.opponents))
        return passes > SOME or (passes > NO_FEWER and (is_plain or going_out > SOME or pips > 1))
    # Late in a hand the next turn decides. Earlier, a number can matter at any turn.
    is_early = not pair.is_late and not pair.best.is_nearly_out(0)
    is_later = is_early and passes > NO_FEWER / 4 and (going_out > CLEARLY or pips > 1.5)
    return share > 0 and (is_later or passes > CLEARLY)
