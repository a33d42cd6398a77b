"""What can be said of a move when the trials bear out no cause."""

from domino_lib.dominoes.coach.explanation.candidate import NOTABLE, WIN
from domino_lib.dominoes.coach.explanation.causes import a_number, both_ends, leaves
from domino_lib.dominoes.coach.explanation.contrast import MANY_PASSES, SLIGHT, Contrast
from domino_lib.dominoes.tiles import Tile
from domino_lib.text import listed

NO_REASON = "The coach can see no simple reason why that is better."


def _is_lighter(pair: Contrast) -> bool:
    """Whether the move gains by leaving a lower number, so that the opponents end with more pips."""
    best, avoided = pair.best, pair.avoided
    is_lower = bool(pair.left) and pair.left[0] < min(avoided) and avoided[0] not in best.ends
    helps_partner = best.rules.paired and max(pair.passes(2), pair.going_out(2)) > MANY_PASSES
    is_by_size = pair.lead > 0 and pair.by_size(WIN) > max(pair.lead, pair.point) / 3
    fewer_pips = -pair.change(lambda one: one.laid[1].clip(0).sum(axis=0))
    return is_lower and is_by_size and fewer_pips > 0.5 and pair.more_outs < NOTABLE and not helps_partner


def description(pair: Contrast, subject: str) -> str:
    best, rival = pair.best, pair.rival
    start = f"{subject} leaves {both_ends(*best.ends)}"
    if _is_lighter(pair):
        return f"{start}, so {best.names[1]} gets rid of fewer pips than on {a_number(pair.avoided[0])}."
    if pair.is_tie and len(pair.left) == 1:  # An end that the moves share is told before them.
        start = f"{subject} {leaves(best, pair.left[0])}"
    both, rivals_both = Tile(*best.ends), Tile(*rival.ends)
    if (
        pair.passes(0) > -SLIGHT
        and both in best.kept
        and not both.is_double
        and rivals_both not in rival.kept
    ):
        return f"{subject} keeps the {both}, which fits both ends."
    fitting = best.kept.showing(*pair.left) or best.kept.showing(*best.ends)
    is_a_help = pair.is_worth_playing(fitting) and not pair.is_your_hand_idle()
    if fitting and is_a_help and pair.passes(0) >= MANY_PASSES:
        return f"{start}, and you keep the {listed(fitting)} to play there."
    if not pair.is_tie:
        closes_more = pair.change(lambda one: one.last_turn == 0) > NOTABLE  # That is told next.
        return f"{start}." if closes_more else f"{start}. {NO_REASON}"
    if alone := [f"the {end}" for end in pair.left if best.is_yours_alone(end)]:
        return f"{start}, and only you can play on {' or '.join(alone)}."
    pips_matter = best.pips_matter and not pair.is_won and not rival.stops_everyone()
    if pips_matter and best.move.tile.weight > rival.move.tile.weight:
        return f"{start}, and gets rid of {pair.more_pips()}."
    if fitting and not best.is_your_last:
        return f"{start}, and you keep the {listed(fitting)}."
    return f"{start}."
