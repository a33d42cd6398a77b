"""What a lead comes of: who goes out, who wins a block, or the size of the score."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from domino_lib.dominoes.coach.explanation.candidate import LOSS, NOTABLE, WIN, Candidate, Event
from domino_lib.dominoes.coach.explanation.contrast import Contrast

VERBS = {WIN: "win", LOSS: "lose"}


class Outcome(NamedTuple):
    """A way for the hand to end, and how much its chance changes in your favour."""

    rank: float
    change: float
    sentence: str
    seat: int | None  # who goes out


def _ends_so(choice: Candidate, result: int, seat: int | None) -> Event:
    return choice.blocked & (result * choice.nets > 0) if seat is None else choice.goes_out(seat)


def _outcome(pair: Contrast, result: int, seat: int | None) -> Outcome:
    best, event = pair.best, partial(_ends_so, result=result, seat=seat)
    change = result * pair.change(event)
    if result == LOSS:  # It is no gain if you only lose in another way, or another opponent goes out.
        fewer_outs = -pair.change(lambda one: (one.tiles_left[one.opponents] == 0).any(axis=0))
        is_real = pair.more_wins > change / 5
        change = min(change, 2 * pair.more_wins, 1 if seat is None else 2 * fewer_outs) if is_real else 0
    wins_less = not pair.is_tie and best.chance(WIN) < pair.rival.chance(WIN) - NOTABLE
    loses_more_blocks = result == WIN and pair.more_blocks_that(LOSS) > change
    if wins_less or (seat is None and (pair.is_won or loses_more_blocks)):
        change = 0  # It would hide that the move wins less often.
    clause = f"{best.side(VERBS[result])} in a block"
    if seat is not None:
        clause = f"{best.names[seat]} {'goes' if seat else 'go'} out first"
    is_urgent = seat is not None and best.is_nearly_out(seat)
    # It is easier to aim at a win than away from a loss.
    rank = change * (1.5 if result == WIN or is_urgent else 1)
    return Outcome(rank, change, pair.how_often(f"in the end, {clause}", event), seat)


def outcome(pair: Contrast) -> Outcome:
    """The ending whose chance changes most in your favour."""
    outs = [(LOSS if seat in pair.best.opponents else WIN, seat) for seat in range(pair.best.players)]
    endings = [_outcome(pair, *ending) for ending in [*outs, (WIN, None), (LOSS, None)]]
    return max(endings, key=lambda ending: ending.rank)


def sizes(pair: Contrast, least: float) -> Iterator[str]:
    """That wins are larger or losses smaller, if that is worth so many points, and what that costs."""
    best, result = pair.best, max((WIN, LOSS), key=pair.by_size)
    gain, cost = pair.by_size(result), max(-pair.by_size(-result), 0)
    is_mixed = pair.more_wins < -NOTABLE / 2 and best.chance(WIN) > pair.rival.chance(WIN)
    if gain - cost / 2 <= max(least, 0) or is_mixed:
        return
    ours, theirs = round(best.size(result)), round(pair.rival.size(result))
    if ours != theirs:
        worse = "wins less" if best.chance(WIN) < pair.rival.chance(WIN) - NOTABLE / 4 else "loses more"
        start = f"{best.move} {worse} often, but when" if pair.more_wins < -NOTABLE / 2 else "When"
        why = "you collect more pips" if result == WIN else "you pay for fewer pips"
        figures = f"about {ours}, against {theirs} after {pair.rival.move}"
        yield f"{start} {best.side(VERBS[result])}, {why}: {figures}."
        if cost > gain / 2:
            yield "But the losses are larger too." if result == WIN else "But the wins are smaller too."


def stakes(pair: Contrast) -> list[str]:
    """How the lead is gained: by a change in how the hand ends, in the size of the score, or in both."""
    in_size = list(sizes(pair, pair.lead / 2))
    if pair.best.closes or pair.rival.closes:
        wins = pair.how_often(f"in the end, {pair.best.side('win')}", lambda one: one.nets > 0)
        if pair.best.closes and pair.best.stops_everyone():  # Its own chance has just been told.
            chance = pair.best.percent(pair.rival.chance(WIN))
            wins = f"After {pair.rival.move}, {pair.best.side('win')} {chance} of the time."
            seat = max(pair.best.opponents, key=pair.may_go_out)
            if pair.rival.mean(pair.rival.goes_out(seat)) > 0.5:
                wins += f" {pair.best.names[seat]} would probably go out first."
        return [wins, *in_size] if pair.change(lambda one: one.nets > 0) > NOTABLE / 2 else in_size
    ending = outcome(pair)
    is_by_wins = ending.change >= 0.05 and pair.more_wins * pair.swing > pair.lead / 3
    is_by_wins &= not (pair.is_lost and ending.seat)
    is_large = ending.change >= 2 * NOTABLE and not pair.is_lost and pair.more_wins > 0
    return [ending.sentence, *in_size] if is_by_wins or is_large else in_size
