"""The causes in a double that is the last unseen tile of its number."""

from collections.abc import Iterator

from domino_lib.dominoes.coach.explanation.candidate import PROBABLE
from domino_lib.dominoes.coach.explanation.causes import Cause, avoids
from domino_lib.dominoes.coach.explanation.contrast import Contrast
from domino_lib.dominoes.tiles import Tile, Tiles

STUCK = 0.12  # the least rise in the chance that a player is left with it


def _shut_out(pair: Contrast, seat: int, double: Tile) -> Iterator[Cause]:
    best, rival, number = pair.best, pair.rival, double[0]
    holds = best.holds(seat, double)
    gain = best.mean(holds) - rival.mean(holds & rival.never_played(double))
    if (
        gain >= STUCK
        and best.mean(holds) > PROBABLE
        and number not in best.ends
        and not best.kept.showing(number)
    ):
        verb = "has" if best.is_sure(holds) else "probably has"
        fact = f"nobody can ever play the {double}, which {best.names[seat]} {verb}"
        yield Cause("dead double", avoids(best, number), fact, gain, seat, number)


def in_a_last_double(pair: Contrast, seat: int) -> Iterator[Cause]:
    """You want an opponent to be left with it, and your partner to play it."""
    best, playable, is_opponent = pair.best, pair.best.last_double(), seat in pair.best.opponents
    if is_opponent and not playable:
        for number in pair.avoided:
            if best.unseen.showing(number) == Tiles([Tile(number, number)]):
                yield from _shut_out(pair, seat, Tile(number, number))
    elif not is_opponent and playable and playable.weight and best.chance_of(seat, playable[0]) > 0.5:
        fact = f"{best.names[seat]} can probably get rid of it before the count"
        yield Cause("dead double", f"leaves only the {playable} to play", fact, 1, seat)
