"""What the others' choices suggest that they hold, and how much of a lead rests on it."""

from collections.abc import Iterator
from itertools import product

from domino_lib.dominoes.coach.explanation.candidate import NOTABLE, PROBABLE, Candidate
from domino_lib.dominoes.coach.explanation.causes import a_number
from domino_lib.dominoes.coach.explanation.contrast import Contrast

LIKELY = 0.7  # a chance of holding a number


def their_suit(choice: Candidate, seat: int, number: int) -> str:
    """That the player chose it and probably has more, or else "". A forced move or a double is no sign."""
    turns = [turn for turn in choice.table.turns if turn.seat == seat and turn.move]
    is_theirs, holds = False, choice.holds_for(seat, number)
    for place, (_, move, ends) in enumerate(turns):
        if move and ends and move.on not in (None, number) and number in move.tile:
            played_later = any(later.move and {*later.move.tile} & {*ends} for later in turns[place + 1 :])
            is_theirs |= played_later or {*move.tile} == {*ends} or choice.chance_of(seat, *ends) > 0.25
    # If the count of the tiles makes it as likely, the choice has nothing to do with it.
    is_theirs &= choice.mean(holds) > max(LIKELY, holds.mean() + 0.02)
    words = f"{choice.names[seat]} chose {a_number(number)} earlier and probably has another"
    return words if is_theirs else ""


def _main_guess(pair: Contrast) -> Iterator[str]:
    """The one guess that adds most to the lead, if it gives much of what they all add."""
    best, added = pair.best, {}
    seats = [seat for seat in best.others if pair.going_out(seat) > -NOTABLE]
    numbers = [] if {*pair.avoided} <= {*best.ends} else sorted({*pair.left, *pair.avoided})
    for seat, number in product(seats, numbers):
        tiles, name = best.unseen.showing(number), best.names[seat]
        has = best.holds_for(seat, number)
        is_wanted = (number in best.ends) != (seat in best.opponents)  # The other way round would puzzle.
        guesses = {f"has {a_number(number)}": has} if is_wanted else {f"has no {number}": ~has}
        guesses |= {f"has the {tile}": best.holds(seat, tile) for tile in tiles}
        for words, is_so in guesses.items():
            news = best.mean(is_so) - is_so.mean()
            if news > NOTABLE and best.mean(is_so) >= PROBABLE:
                matters = pair.gaps[is_so].mean() - pair.gaps[~is_so].mean()
                added[f"{name} probably {words}"] = news * matters
    if added and max(added.values()) > (pair.lead - pair.unread_lead) / 4:
        yield max(added, key=added.__getitem__)


def reading(pair: Contrast, said: str) -> Iterator[str]:
    """Whether the lead needs the others' choices to be read, and the guess that adds most, if it is news."""
    is_sure_win = pair.best.is_sure(pair.best.nets > 0) and not pair.is_won  # which needs no guess
    if pair.unread_lead > pair.lead / 2 or is_sure_win:
        return
    gain = "The gain" if pair.unread_lead <= 0 else "Most of the gain"
    yield f"{gain} depends on guesses from {pair.best.choices}."
    yield from (f"For example, {guess}." for guess in _main_guess(pair) if guess not in said)
    if pair.unread_lead < -pair.point / 2:
        yield f"Without such guesses, {pair.rival.move} does better."
