"""The sentences in favour of a move: its causes, and the figures that go with them."""

from collections.abc import Iterator, Sequence

from domino_lib.dominoes.coach.explanation.candidate import NOTABLE, PROBABLE, WIN
from domino_lib.dominoes.coach.explanation.causes import NUMBERS, YOUR_ENDS, Cause, a_number, both_ends, lacks
from domino_lib.dominoes.coach.explanation.contrast import MANY_PASSES, SLIGHT, Contrast
from domino_lib.dominoes.coach.explanation.endings import may_close
from domino_lib.dominoes.tiles import Tile
from domino_lib.text import listed

NO_REASON = "The coach can see no simple reason why that is better."
OFTEN_STUCK = 0.3  # a chance of being left with a double
NEARLY_WON = 0.9  # a chance of winning, from which a pass costs little


def _is_lighter(pair: Contrast) -> bool:
    """Whether the move gains in larger wins, by leaving a lower number for the next player."""
    is_lower = bool(pair.left) and pair.left[0] < min(pair.avoided) and pair.more_wins < SLIGHT
    is_lower &= pair.lead > 0 and not (pair.best.rules.paired and pair.passes(2) > MANY_PASSES)
    fewer_pips = -pair.change(lambda one: one.laid[1].clip(0).sum(axis=0))
    return is_lower and fewer_pips > 0.5 and pair.by_size(WIN) > PROBABLE * max(pair.lead, pair.point)


def description(pair: Contrast, subject: str) -> str:
    """What a move does, when the trials bear out no cause."""
    best, rival = pair.best, pair.rival
    start = f"{subject} leaves {both_ends(*best.ends)}"
    fitting = best.kept.showing(*pair.left) or best.kept.showing(*best.ends)
    if _is_lighter(pair):
        return f"{start}, so {best.names[1]} gets rid of fewer pips than on {a_number(pair.avoided[0])}."
    if (both := Tile(*best.ends)) in best.kept and not both.is_double and pair.is_tie:
        return f"{subject} keeps the {both}, which fits both ends."
    is_a_help = pair.is_worth_playing(fitting) and not pair.is_your_hand_idle()
    if fitting and is_a_help and pair.passes(0) >= MANY_PASSES:
        return f"{start}, and you keep the {listed(fitting)} to play there."
    if not pair.is_tie:  # A close is told next, and may be the reason.
        return (
            f"{start}." if pair.change(lambda one: one.last_turn == 0) > NOTABLE else f"{start}. {NO_REASON}"
        )
    if alone := [f"the {end}" for end in pair.left if best.is_yours_alone(end)]:
        return f"{start}, and only you can play on {' or '.join(alone)}."
    pips_matter = best.pips_matter and not pair.is_won and not rival.stops_everyone()
    if pips_matter and best.move.tile.weight > rival.move.tile.weight:
        return f"{start}, and gets rid of {pair.more_pips()}."
    return (
        f"{start}, and you keep the {listed(fitting)}." if fitting and not best.is_your_last else f"{start}."
    )


def merits(causes: Sequence[Cause], subject: str) -> Iterator[str]:
    """Causes that share an action are told together, and so are a double and its pips."""
    facts_by_action: dict[str, list[str]] = {}
    of_the_tile = {cause.kind: cause.action for cause in causes if cause.kind in ("double", "pips")}
    for cause in causes:
        if cause.kind in of_the_tile and len(of_the_tile) > 1:
            pips = of_the_tile["pips"].removeprefix("gets rid ")
            facts_by_action[of_the_tile["double"]] = [pips]
        else:
            facts_by_action.setdefault(cause.action, []).append(cause.fact)
    for place, (action, facts) in enumerate(facts_by_action.items()):
        first, *further = [fact for fact in facts if fact] or [""]
        yield f"{'It also' if place else subject} {action}{', and ' if first else ''}{first}."
        yield from (f"Also, {fact}." for fact in further)


def _passing(pair: Contrast, seat: int, start: str = "") -> str:
    when = {0: "at your next turn", 1: "at once"}.get(seat, "in this round")
    clause = f"{start}after {pair.best.move}, {pair.best.names[seat]} must pass {when}"
    return pair.how_often(clause, lambda one: one.passes_next(seat))


def _stopped(pair: Contrast, cause: Cause) -> list[int]:
    """The players whose passes could come of it."""
    if cause.kind in ("own end", "long suit"):
        return [0, 1]
    return [cause.seat] if cause.kind in NUMBERS | YOUR_ENDS else []


def _is_telling(pair: Contrast, seat: int) -> bool:
    """Whether a change in this player's passes is worth a figure, though no cause was given for it."""
    is_no_threat = seat in pair.best.opponents and min(pair.more_wins, pair.going_out(seat)) <= SLIGHT
    return (pair.is_won or not is_no_threat) and pair.passes(seat) >= 2 * MANY_PASSES


def figures(pair: Contrast, causes: Sequence[Cause]) -> Iterator[str]:
    """The clearest change in a pass that comes of the causes, and the risk of keeping a double."""
    best, opponents = pair.best, pair.best.opponents
    stopped = {seat for cause in causes for seat in _stopped(pair, cause)}
    # An opponent's pass is no news if another passes less, or if it is told as a close or a free turn.
    is_told = best.stops_everyone() or (best.players == 2 and may_close(best))
    is_no_news = is_told or sum(map(pair.passes, opponents)) <= 0
    seats = [seat for seat in range(best.players) if seat in stopped or _is_telling(pair, seat) or not causes]
    if causes or not pair.is_tie:
        seats = [seat for seat in seats if pair.passes(seat) >= MANY_PASSES and pair.share(seat) > 0]
    else:  # A smaller change will do, when there is nothing else to say for a tied move.
        seats = [seat for seat in seats if pair.passes(seat) >= NOTABLE]
    if seats := [seat for seat in seats if not (is_no_news and seat in opponents)]:
        seat = max(seats, key=pair.share)
        faced = {*best.ends} & best.table.view.lacks[seat] if seat in opponents else set()
        is_told = any(cause.seat == seat and cause.number in faced for cause in causes)
        if faced and not (is_told or pair.is_won or pair.is_tie):
            yield f"{lacks(best, seat, max(faced))}."
        yield _passing(pair, seat)
    stuck = best.mean(pair.rival.never_played(best.move.tile))
    if stuck >= OFTEN_STUCK and any(cause.kind == "double" for cause in causes) and best.move.tile.weight:
        often = f"{best.percent(stuck)} of the time"
        yield f"After {pair.rival.move}, you are left with the {best.move.tile} {often}."


def price(pair: Contrast) -> Iterator[str]:
    """That you or your partner must pass much more often."""
    best = pair.best
    seat = min({*range(best.players)} - {*best.opponents}, key=pair.passes)
    more_passes = pair.change(lambda one: one.passed[seat or one.players])
    is_a_cost = best.chance(WIN) < NEARLY_WON and not best.stops_everyone()
    if is_a_cost and min(more_passes, -pair.passes(seat)) > 3 * NOTABLE:
        yield _passing(pair, seat, "The price is that ")
