"""How a move can end the hand by your next turn: someone closes the game, or goes out."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from domino_lib.dominoes.coach.batch import Reals, settled
from domino_lib.dominoes.coach.explanation.candidate import PROBABLE, Candidate, Event
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.rules import ends_after, legal_moves
from domino_lib.dominoes.tiles import Tile
from domino_lib.text import capitalised, counted

MAY_CLOSE, LEAST_CHANCE = 0.06, 0.15  # to mention a close by the move, and other endings
YOUR_CHANCE = 0.25  # to mention that you may end the hand at your next turn
# From each chance of winning a count upwards, the words for it.
COUNTS = {
    0.65: "would probably win",
    0.35: "could win or lose",
    0.05: "would probably lose",
    0: "would almost surely lose",
}


class Ending(NamedTuple):
    """A clause or a sentence, and the moves that it names."""

    words: str
    is_a_close: bool = False
    moves: tuple[Move, ...] = ()


class Close(NamedTuple):
    """The deals in which another player closes the game in this round, with the scores, who and how."""

    deals: Event
    nets: Reals
    seats: list[int]
    tiles: set[Tile]


def _will(choice: Candidate, chance: float) -> str:
    if chance > 1 - 1e-9 and choice.judgement.exact:
        return "will"
    return "will probably" if chance >= PROBABLE else "may"


def _count(choice: Candidate, closed: Event, nets: Reals) -> str:
    """How the count would go, in the deals where the game is closed."""
    won, tied = (choice.mean(closed & is_so) / choice.mean(closed) for is_so in (nets > 0, nets == 0))
    if tied > 0.5:
        return "would probably tie"
    if won < PROBABLE and won + tied > 0.9:
        return "would probably win or tie"
    if tied > LEAST_CHANCE > won:
        return "would probably lose or tie"
    return next(words for share, words in COUNTS.items() if (won if won > 0.5 else won + tied / 2) >= share)


def may_close(choice: Candidate) -> bool:
    return choice.mean(choice.last_turn == 0) >= MAY_CLOSE or np.mean(choice.last_turn == 0) >= YOUR_CHANCE


def _pips_at_a_close(choice: Candidate, closed: Event) -> str:
    """What the count compares."""
    start = "If it does, you" if choice.is_possible(choice.others, *choice.ends) else "You then"
    pips, weights = choice.pips[:, closed], choice.weights[closed]
    theirs = pips[choice.opponents]
    counts = {choice.names[2]: pips[2]} if choice.rules.paired else {}
    if choice.rules.paired and not choice.rules.one_point:
        counts["the other side"] = theirs.sum(axis=0)
    else:
        counts["the lightest opponent" if choice.players > 2 else choice.names[1]] = theirs.min(axis=0)
    others = [f"{name} has about {np.average(count, weights=weights):.0f}" for name, count in counts.items()]
    is_read = any(abs(np.average(count, weights=weights) - count.mean()) >= 2 for count in counts.values())
    theirs_in_words = " and ".join(others) + (f", to judge from {choice.choices}" if is_read else "")
    return f"{start} hold {counted(choice.kept.weight, 'pip')}, while {theirs_in_words}."


def _or_by_reading(choice: Candidate, alike: float, read: float) -> str:
    return f", or {choice.percent(read)} judging by {choice.choices}" if abs(read - alike) >= 0.04 else ""


def closing(choice: Candidate, subject: str, is_brief: bool = False) -> str:
    """That the move closes the game, with the chance of winning the count."""
    closed, start = choice.last_turn == 0, f"{subject} closes the game"
    nets = choice.nets[closed]
    if is_in_doubt := choice.is_possible(choice.others, *choice.ends):
        fitting = " or ".join(str(end) for end in sorted({*choice.ends}) if choice.unseen.showing(end))
        who = f"{choice.names[1]} has no" if choice.players == 2 else "the others have no"
        start += f" if {who} {fitting}"
        if is_brief:
            return f"{start}, and then you {_count(choice, closed, choice.nets)} the count."
        start += f", which is {choice.percent(closed.mean())} of the time"
        start += _or_by_reading(choice, closed.mean(), choice.mean(closed))
    alike, read = np.mean(nets > 0), np.average(nets > 0, weights=choice.weights[closed])
    count = f"{choice.side('win')} the count {choice.percent(alike)} of the time"
    if choice.judgement.exact and len(set(np.sign(nets))) == 1:
        count = f"{choice.side('win' if nets[0] > 0 else 'lose' if nets[0] else 'tie')} the count"
    else:
        count += _or_by_reading(choice, alike, read)
    if LEAST_CHANCE < np.mean(nets == 0) < 1:
        count += f". It is a tie {choice.percent(np.mean(nets == 0))} of the time, and then nobody pays"
    if is_brief or not choice.closes:
        return f"{start}, and then {count}."
    lowest = "the lowest single hand wins, and " if choice.rules.one_point else ""
    count = capitalised(lowest + ("then " if is_in_doubt else "") + count)
    return f"{start}. {_pips_at_a_close(choice, closed)} {count}."


def _close_by_another(choice: Candidate) -> Close:
    """The next player counts wherever they could close the game, even if the club rule plays another tile."""
    could_close, pips, tiles = np.zeros_like(choice.blocked), choice.pips.copy(), set()
    for reply in legal_moves(choice.unseen, choice.ends) if choice.table.view.sizes[1] > 1 else ():
        ends = ends_after(choice.ends, reply)
        closes = choice.holds(1, reply.tile) & ~could_close & (not choice.kept.showing(*ends))
        for seat in choice.others:
            closes &= ~choice.holds(seat, *(choice.unseen.showing(*ends) - [reply.tile]))
        could_close |= closes
        pips[1, closes] -= reply.tile.weight
        tiles |= {reply.tile} if closes.any() else set()
    nets = settled(choice.rules, pips, np.ones_like(pips))
    # Nobody closes a game to lose it, or to give up a win, if they have another tile to play.
    is_no_loss = (nets < 0) | ((nets == 0) & (choice.nets >= 0))
    could_close &= is_no_loss | (choice.blocked & (choice.last_turn == 1))
    later = choice.is_closed_early & (choice.last_turn > 0) & ~could_close
    tiles |= {tile for tile in choice.unseen if (later & choice.ends_with(tile)).any()}
    deals, seats = could_close | later, np.where(could_close, 1, choice.last_turn)
    return Close(deals, np.where(could_close, nets, choice.nets), sorted(set(seats[deals])), tiles)


def _risks(choice: Candidate, close: Close) -> tuple[float, float]:
    """The chances that an opponent goes out, and that another player closes the game, in this round."""
    return sum(choice.mean(choice.goes_out_next(seat)) for seat in choice.opponents), choice.mean(close.deals)


def _clauses(
    choice: Candidate, close: Close, least: float, least_risks: Sequence[float], is_worse: bool
) -> Iterator[Ending]:
    """Each likely ending after the move itself. After a worse move, your own side's close is left out."""
    outs = [choice.mean(choice.goes_out_next(seat)) for seat in range(choice.players)]
    least_out, least_close = least_risks
    if (chance := sum(outs[seat] for seat in choice.opponents)) >= least_out:
        who = " or ".join(choice.names[seat] for seat in choice.opponents if outs[seat])
        when = "at once" if choice.players == 2 else "in this round"
        yield Ending(f"{who} {_will(choice, chance)} go out {when}")
    if choice.rules.paired and outs[2] >= least:
        yield Ending(f"{choice.names[2]} {_will(choice, outs[2])} go out in this round")
    if outs[0] >= max(least, YOUR_CHANCE):  # It is not certain if someone could close the game first.
        will = _will(choice, min(outs[0], 1 - choice.mean(close.deals)))
        yield Ending(f"you {will} go out at your next turn")
    yours = (choice.last_turn == choice.players) & choice.blocked
    chance = 0 if is_worse else choice.mean(yours)
    if chance >= max(least, YOUR_CHANCE):
        result = _count(choice, yours, choice.nets)
        # It is not certain if another player may choose a tile that prevents it.
        will = _will(choice, chance if choice.stops_everyone() else min(chance, PROBABLE))
        words = f"you {will} close the game at your next turn, and you {result} the count"
        yield Ending(words, is_a_close=True)
    if (double := choice.last_double()) and not choice.closes and choice.blocked.all():
        wins = f"{choice.side('win')} the count {choice.percent(choice.mean(choice.nets > 0))} of the time"
        yield Ending(f"only the {double} can be played, and then the game is blocked: {wins}")
        return
    if (chance := choice.mean(close.deals)) >= least_close:
        result = _count(choice, close.deals, close.nets)
        # The count is left out if the blocks as a whole go the other way.
        now, ever = choice.mean(close.deals * close.nets), choice.mean(choice.blocked * choice.nets)
        count = "" if ever > 0 >= now or ever < 0 < now else f", and you {result} the count"
        can = {"will": "can", "will probably": "can probably", "may": "may"}[_will(choice, chance)]
        who = " or ".join(choice.names[seat] for seat in close.seats) if len(close.seats) < 3 else "someone"
        when = " at once" if choice.players == 2 else ""
        tile = f" with the {min(close.tiles)}" if len(close.tiles) == 1 else when
        if not is_worse or "lose" in result or set(close.seats) & set(choice.opponents):
            yield Ending(f"{who} {can} close the game{tile}{count}", is_a_close=True)


def endings(choices: Sequence[Candidate], compared: int = 2, is_clear: bool = False) -> Iterator[Ending]:
    """For all the moves, best first. Past those that are `compared`, only a probable ending is given."""
    moves_by_clause: dict[Ending, list[Move]] = {}
    closes = list(map(_close_by_another, choices))
    # If a risk is told of one compared move, another must not seem safe when it is not.
    worst = np.max(list(map(_risks, choices[:compared], closes)), axis=0)
    told = [min(risk / 2, LEAST_CHANCE) if risk >= LEAST_CHANCE else LEAST_CHANCE for risk in worst]
    for place, choice in enumerate(choices):
        is_worse = place >= (1 if is_clear else compared)
        least, least_risks = (LEAST_CHANCE, told) if place < compared else (PROBABLE, [PROBABLE] * 2)
        for clause in _clauses(choice, closes[place], least, least_risks, is_worse):
            moves_by_clause.setdefault(clause, []).append(choice.move)
        if place and choice.mean(choice.last_turn == 0) >= LEAST_CHANCE:
            words = closing(choice, str(choice.move), is_brief=place > 1 or not choice.closes)
            yield Ending(words, is_a_close=True, moves=(choice.move,))
    for moves, group in groupby(moves_by_clause, key=moves_by_clause.__getitem__):
        clauses = list(group)
        is_shared = len(moves) == len(choices[0].table.moves) > 1
        start = "Whichever you play" if is_shared else f"After {' or '.join(map(str, moves))}"
        words = f"{start}, {', or '.join(clause.words for clause in clauses)}."
        is_a_close = any(clause.is_a_close for clause in clauses)
        yield Ending(words, is_a_close, () if is_shared else tuple(moves))
