"""Time `bearoff` beside a plain memoised recursion on Fractions, and the calls that explorers make."""

import tracemalloc
from statistics import median
from time import process_time

from domino_lib.backgammon import bearing_off, bearoff, doubling_window, race, racing
from tests.backgammon import plain_recursion

SIXES = (6, 6, 6, 6)
REPEATS = 3


def forget():
    """Empty every cache, so that the next call is a first call."""
    for module in (bearing_off, racing, plain_recursion):
        for member in vars(module).values():
            if hasattr(member, "cache_clear"):
                member.cache_clear()


def timed(work, *arguments):
    start = process_time()
    result = work(*arguments)
    return process_time() - start, result


def main():
    plain, library, first_race = [], [], []
    for _ in range(REPEATS):
        forget()
        seconds, expected = timed(plain_recursion.figures, SIXES, SIXES)
        plain.append(seconds)
        seconds, found = timed(bearoff, SIXES, SIXES)
        library.append(seconds)
        assert (found.win, found.no_double, found.no_redouble, found.double_take) == expected
        first_race.append(timed(race, 100, 109)[0])
    print(f"Four checkers on each six point, first call, median CPU time of {REPEATS}")
    print(f"  plain recursion  {median(plain):.2f} s")
    print(f"  bearoff          {median(library):.2f} s, {median(plain) / median(library):.0f}× as fast")
    print(f"First call of race: {median(first_race):.2f} s")

    later = {
        bearoff: [(points, SIXES) for points in plain_recursion.positions(4)],
        race: [(pips, 100) for pips in range(1, 151)],
        doubling_window: [(pips,) for pips in range(1, 151)],
    }
    for work, calls in later.items():
        seconds = sum(timed(work, *arguments)[0] for arguments in calls)
        print(f"Later calls of {work.__name__}: {1000 * seconds / len(calls):.1f} ms each")

    forget()
    tracemalloc.start()
    for checkers in range(1, 5):
        bearoff(SIXES[:checkers], SIXES[:checkers])
    race(100, 109)
    print(f"Peak memory with every table built: {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
