"""The sentences in favour of a move: its causes, and the figures that go with them."""

from collections.abc import Iterator, Sequence

from domino_lib.dominoes.coach.explanation.candidate import NOTABLE, WIN
from domino_lib.dominoes.coach.explanation.causes import NUMBERS, YOUR_ENDS, Cause, lacks
from domino_lib.dominoes.coach.explanation.contrast import MANY_PASSES, SLIGHT, Contrast
from domino_lib.dominoes.coach.explanation.endings import may_close

OFTEN_STUCK = 0.3  # a chance of being left with a double
NEARLY_WON = 0.9  # a chance of winning, from which a pass costs little


def merits(causes: Sequence[Cause], subject: str) -> Iterator[str]:
    """Causes that share an action are told together, and so are a double and its pips."""
    facts_by_action: dict[str, list[str]] = {}
    double = next((cause for cause in causes if cause.kind == "double" and not cause.fact), None)
    pips = next((cause for cause in causes if cause.kind == "pips"), None)
    for cause in causes:
        if double and pips and cause in (double, pips):
            facts_by_action[double.action] = [pips.action.removeprefix("gets rid ")]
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
        is_said = any(cause.seat == seat and cause.number in faced for cause in causes)
        if faced and not (is_said or pair.is_won or pair.is_tie):
            yield f"{lacks(best, seat, max(faced))}."
        yield _passing(pair, seat)
    if pair.stuck >= OFTEN_STUCK and "double" in {cause.kind for cause in causes} and best.move.tile.weight:
        often = f"{best.percent(pair.stuck)} of the time"
        yield f"After {pair.rival.move}, you are left with the {best.move.tile} {often}."


def price(pair: Contrast) -> Iterator[str]:
    """That you or your partner must pass much more often."""
    best = pair.best
    seat = min({*range(best.players)} - {*best.opponents}, key=pair.passes)
    more_passes = pair.change(lambda one: one.passed[seat or one.players])
    is_a_cost = best.chance(WIN) < NEARLY_WON and not best.stops_everyone()
    if is_a_cost and min(more_passes, -pair.passes(seat)) > 3 * NOTABLE:
        yield _passing(pair, seat, "The price is that ")
