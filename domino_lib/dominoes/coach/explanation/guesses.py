"""What the others' choices suggest that they hold, and how much of a lead rests on it."""

from collections.abc import Iterator

from domino_lib.dominoes.coach.explanation.candidate import LIKELIER, Candidate
from domino_lib.dominoes.coach.explanation.causes import UNLIKELY, Cause, a_number, avoids, leaves
from domino_lib.dominoes.coach.explanation.contrast import Contrast
from domino_lib.dominoes.coach.explanation.evidence import is_borne_out

LIKELY = 0.7  # a chance of holding a number


def their_suit(choice: Candidate, seat: int, number: int) -> str:
    """That the player chose it and probably has more, or else "". A forced move or a double is no sign."""
    turns = [turn for turn in choice.table.turns if turn.seat == seat and turn.move]
    is_theirs, holds = False, choice.holds(seat, *choice.unseen.showing(number))
    for place, (_, move, ends) in enumerate(turns):
        if move and ends and move.on not in (None, number) and number in move.tile:
            played_later = any(later.move and {*later.move.tile} & {*ends} for later in turns[place + 1 :])
            is_theirs |= played_later or {*move.tile} == {*ends} or choice.chance_of(seat, *ends) > 0.25
    # If the count of the tiles makes it as likely, the choice has nothing to do with it.
    is_theirs &= choice.mean(holds) > max(LIKELY, holds.mean() + 0.02)
    words = f"{choice.names[seat]} chose {a_number(number)} earlier and probably has another"
    return words if is_theirs else ""


def is_shut_out(choice: Candidate, seat: int, number: int) -> bool:
    """Whether the player may well hold a tile with this number that fits neither end."""
    tiles = choice.unseen.showing(number) - choice.unseen.showing(*choice.ends)
    return choice.mean(choice.holds(seat, *tiles)) > UNLIKELY


def by_guessing(pair: Contrast, seat: int) -> Iterator[Cause]:
    """A number that a player probably has or lacks, with the points that come of thinking so."""
    best, name = pair.best, pair.best.names[seat]
    for left, avoided in pair.exchanged_ends():
        short, long = (left, avoided) if seat in best.opponents else (avoided, left)
        gap = best.chance_of(seat, long) - best.chance_of(seat, short)
        if avoided in best.ends or gap < LIKELIER / 2:
            continue
        actions = {left: leaves(best, left), avoided: avoids(best, avoided)}
        chosen = their_suit(best, seat, long)
        for number, words in ((long, f"has {a_number(long)}"), (short, f"has no {short}")):
            is_so = best.holds(seat, *best.unseen.showing(number)) == (number == long)
            is_idle = number == long == avoided and not is_shut_out(best, seat, long)
            if is_so.all() or best.mean(is_so) < 1 - UNLIKELY or is_idle:
                continue
            matters = pair.gaps[is_so].mean() - pair.gaps[~is_so].mean()
            # The choices must have told you something that a count of the tiles does not.
            news = best.mean(is_so) - is_so.mean()
            points = max(min(news * matters, pair.lead - pair.unread_lead), 0) if news > LIKELIER else 0
            if chosen and number == long:
                yield Cause("guess", actions[number], chosen, min(gap, 0.2), seat, points / 2)
            elif points > pair.lead / 6 > 0 and gap > LIKELIER:
                yield Cause("guess", actions[number], f"{name} probably {words}", 0.1, seat, points / 2)


def reading(pair: Contrast) -> Iterator[str]:
    """Whether the lead needs the others' choices to be read, and a guess that adds to it."""
    if pair.unread_lead > pair.lead / 2:
        return
    gain = "The gain" if pair.unread_lead <= 0 else "Most of the gain"
    yield f"{gain} depends on guesses from {pair.best.choices}."
    guesses = [guess for seat in pair.best.others for guess in by_guessing(pair, seat)]
    guesses = [guess for guess in guesses if is_borne_out(pair, guess)]
    main = max(guesses, key=lambda guess: guess.points, default=None)
    if main and main.points > (pair.lead - pair.unread_lead) / 10:
        yield f"For example, {main.fact}."
    if pair.unread_lead < -pair.point / 2:
        yield f"Without such guesses, {pair.rival.move} does better."
