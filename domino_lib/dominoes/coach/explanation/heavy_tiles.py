"""The causes in which tiles the other players get rid of, and which they are left with."""

from collections.abc import Iterator

from domino_lib.dominoes.coach.explanation.candidate import PROBABLE, Candidate
from domino_lib.dominoes.coach.explanation.causes import HEAVY, Cause, avoids
from domino_lib.dominoes.coach.explanation.contrast import Contrast
from domino_lib.dominoes.tiles import Tile

STUCK = 0.12  # the least change in the chance that a player is left with a tile


def _has(choice: Candidate, seat: int, tile: Tile) -> str:
    holds = choice.holds(seat, tile)
    verb = "has" if choice.is_sure(holds) else "probably has" if choice.mean(holds) > PROBABLE else "may have"
    return f"{choice.names[seat]} {verb}"


def _shut_out(pair: Contrast, seat: int) -> Iterator[Cause]:
    """An opponent's heavy tile or dead double."""
    best = pair.best
    for number in pair.avoided:
        fitting, action = best.unseen.showing(number), avoids(best, number)
        for tile in fitting - best.unseen.showing(*best.ends):
            ours, theirs = (
                best.mean(one.holds(seat, tile) & one.never_played(tile)) for one in (best, pair.rival)
            )
            if (gain := ours - theirs) < STUCK:
                continue
            if tile.is_double and len(fitting) == 1 and not best.kept.showing(number):
                fact = f"nobody can ever play the {tile}, which {_has(best, seat, tile)}"
                yield Cause("dead double", action, fact, gain, seat, number)
            elif tile.weight >= HEAVY and not best.rules.one_point:
                fact = f"{_has(best, seat, tile)} the heavy {tile}, which is then harder to get rid of"
                yield Cause("heavy tile", action, fact, gain * tile.weight / HEAVY, seat, number)


def in_the_heavy_tiles(pair: Contrast, seat: int) -> Iterator[Cause]:
    """The one that matters most for this player."""
    best, is_opponent = pair.best, seat in pair.best.opponents
    double = best.last_double()
    if is_opponent and not double:
        yield from sorted(_shut_out(pair, seat), key=lambda cause: cause.size)[-1:]
    elif not is_opponent and double and double.weight and best.chance_of(seat, double[0]) > 0.5:
        fact = f"{best.names[seat]} can probably get rid of it before the count"
        yield Cause("dead double", f"leaves only the {double} to play", fact, 1, seat)
