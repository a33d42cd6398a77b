"""Two dice, and the rolls that hit a blot."""

from collections.abc import Iterable
from itertools import accumulate, product

from domino_lib.errors import Impossible, whole_number

Roll = tuple[int, int]

ROLLS: tuple[Roll, ...] = tuple(product(range(1, 7), range(1, 7)))
FARTHEST = 24


def steps(roll: Roll) -> tuple[int, ...]:
    """The moves that a roll gives: one for each die, or four for a double.

    >>> steps((3, 3))
    (3, 3, 3, 3)
    """
    first, second = roll
    return (first,) * 4 if first == second else (first, second)


def hitting_rolls(distance: int, blocked: Iterable[int] = ()) -> list[Roll]:
    """The rolls that carry one checker exactly `distance` pips without touching a blocked point.

    >>> hitting_rolls(11)
    [(5, 6), (6, 5)]
    """
    distance = whole_number(distance, "the distance to a blot", 1, FARTHEST)
    if not isinstance(blocked, Iterable):
        raise Impossible("blocked points go in a list, such as blocked=[3]")
    walls = {whole_number(point, "the distance to a blocked point", 1, FARTHEST) for point in blocked}
    if distance in walls:
        raise Impossible(f"the point {distance} away cannot both hold a blot and be blocked")

    def arrives(moves: tuple[int, ...]) -> bool:
        stops = list(accumulate(moves))
        return distance in stops and walls.isdisjoint(stops[: stops.index(distance)])

    return [roll for roll in ROLLS if arrives(steps(roll)) or arrives(steps(roll)[::-1])]


def shots(distance: int, blocked: Iterable[int] = ()) -> int:
    """How many of the 36 rolls hit a blot. `blocked` holds distances from the shooter.

    >>> shots(6), shots(6, blocked=[3])
    (17, 16)
    """
    return len(hitting_rolls(distance, blocked))
