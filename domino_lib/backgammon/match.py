"""Estimated chances of winning a match, from the Kazaross-XG2 table."""

from domino_lib.errors import Impossible, whole_number

# The figures are the first nine rows and columns of GNU Backgammon's met/Kazaross-XG2.xml, rolled out by
# eXtreme Gammon and transcribed by Michael Petch. That file's notice, which covers these figures:
#
#     Copyright (C) 2011 Neil Kazaross
#
#     Copying and distribution of this file, with or without modification,
#     are permitted in any medium without royalty provided the copyright
#     notice and this notice are preserved.  This file is offered as-is,
#     without any warranty.
WINS_IN_100_000 = (
    (50000, 67736, 75076, 81436, 84179, 88731, 90724, 93250, 94402),
    (32264, 50000, 59947, 66870, 74359, 79940, 84225, 87539, 90197),
    (24924, 40053, 50000, 57150, 64795, 71123, 76209, 80468, 84017),
    (18564, 33130, 42850, 50000, 57732, 64285, 69924, 74577, 78799),
    (15821, 25641, 35205, 42268, 50000, 56635, 62638, 67786, 72540),
    (11269, 20060, 28877, 35715, 43365, 50000, 56261, 61636, 66787),
    (9276, 15775, 23791, 30076, 37362, 43739, 50000, 55480, 60854),
    (6750, 12461, 19532, 25423, 32214, 38364, 44520, 50000, 55442),
    (5598, 9803, 15983, 21201, 27460, 33213, 39146, 44558, 50000),
)


def match_chance(my_away: int, their_away: int) -> float:
    """An estimate of my chance of the match between equal players, from the points that each still needs.

    1 away means that the Crawford game comes next, and 0 away that the match is won.

    >>> match_chance(9, 2), match_chance(9, 0)
    (0.09803, 0.0)
    """
    mine, theirs = (
        whole_number(away, "the number of points still needed", most=len(WINS_IN_100_000))
        for away in (my_away, their_away)
    )
    if mine == theirs == 0:
        raise Impossible("both players cannot have won the match")
    if mine == 0:
        return 1.0
    if theirs == 0:
        return 0.0
    return WINS_IN_100_000[mine - 1][theirs - 1] / 100_000
