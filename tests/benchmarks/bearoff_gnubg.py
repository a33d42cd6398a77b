"""Compare every bear-off with GNU Backgammon's two-sided database, which Debian's gnubg package builds."""

import argparse
from itertools import product
from math import comb
from pathlib import Path

import numpy as np

from domino_lib.backgammon import bearoff
from tests.backgammon.plain_recursion import positions

# The database of up to six checkers on six points, with the cube.
HEADER, HEADER_BYTES, POSITIONS = b"gnubg-TS-06-06-1", 40, comb(12, 6)
COLUMNS = ("no cube", "roller owns the cube", "cube in the centre", "opponent owns the cube")
TOLERANCE = 2e-4


def read_database(path):
    """equities[roller, opponent, column], stored as 16-bit numbers that span −1 to 1."""
    data = path.read_bytes()
    if not data.startswith(HEADER):
        raise SystemExit(f"{path} is not the database that `makebearoff -t 6x6` writes")
    stored = np.frombuffer(data, dtype="<u2", offset=HEADER_BYTES)
    return stored.reshape(POSITIONS, POSITIONS, len(COLUMNS)) / 32767.5 - 1


def number(points):
    """Where one side's position comes in the database, which counts them in the combinatorial way."""
    return sum(comb(rank - 1 + sum(point > 6 - rank for point in points), rank) for rank in range(1, 7))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", nargs="?", type=Path, default=Path("/var/lib/gnubg/gnubg_ts0.bd"))
    path = parser.parse_args().database
    if not path.is_file():
        raise SystemExit(f"{path} is missing: install gnubg, or give the path of its two-sided database")
    database = read_database(path)
    for checkers in (3, 4):
        gaps = []
        for mine, theirs in product(positions(checkers), repeat=2):
            found = bearoff(mine, theirs)
            ours = (2 * found.win - 1, found.no_redouble, found.no_double, found.double_take / 2)
            gaps.append(abs(np.array(ours, dtype=float) - database[number(mine), number(theirs)]))
        print(f"Up to {checkers} checkers a side, {len(gaps):,} bear-offs: largest difference in equity")
        for column, gap in zip(COLUMNS, np.max(gaps, axis=0), strict=True):
            print(f"  {column:24}{gap:.6f}")
        if np.max(gaps) > TOLERANCE:
            raise SystemExit(f"That is more than the {TOLERANCE} that the database's rounding explains")


if __name__ == "__main__":
    main()
