"""Plain ways to count and to play, which share no code with the library."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

ROLLS = list(product(range(1, 7), repeat=2))


def whole_set(highest=6):
    return sorted({tuple(sorted(pair, reverse=True)) for pair in product(range(highest + 1), repeat=2)})


def share(cases, test):
    cases = list(cases)
    return Fraction(sum(bool(test(case)) for case in cases), len(cases))


def mean(values):
    values = list(values)
    return Fraction(sum(values)) / len(values)


def pips(tiles):
    return sum(map(sum, tiles))


def showing(tiles, numbers):
    return {tile for tile in tiles if set(tile) & set(numbers)}


@cache
def pascal(n, r):
    return int(r == 0) if n == 0 or r <= 0 else pascal(n - 1, r - 1) + pascal(n - 1, r)


def drawing(U, k, h):
    """The chance of each number of fitting tiles, by following the tree one draw at a time."""
    chances = Counter({0: Fraction(1)})
    for drawn in range(h):
        before, chances = chances, Counter()
        for held, chance in before.items():
            hit = Fraction(k - held, U - drawn)
            chances[held + 1] += chance * hit
            chances[held] += chance * (1 - hit)
    return chances


def repeating(p, n):
    """The chance of each number of successes in n independent tries."""
    chances = [Fraction(1)]
    for _ in range(n):
        chances = [a * (1 - p) + b * p for a, b in zip([*chances, 0], [0, *chances], strict=True)]
    return chances


def root(line):
    """Where a straight line, given as a function, crosses zero."""
    return Fraction(line(0)) / (line(0) - line(1))


def hits(distance, roll, blocked=()):
    def walk(at, dice):
        ahead = [(at + die, dice[:i] + dice[i + 1 :]) for i, die in enumerate(dice)]
        return at == distance or any(walk(to, rest) for to, rest in ahead if to not in blocked)

    return walk(0, roll * 2 if roll[0] == roll[1] else roll)


def clears(points, roll):
    if roll[0] == roll[1]:
        return sum(-(-point // roll[0]) for point in points) <= 4
    if len(points) == 1:
        return sum(roll) >= points[0]
    return max(roll) >= max(points) and min(roll) >= min(points)


def only_best(scores):
    (best,) = [choice for choice, score in scores.items() if score == max(scores.values())]
    return best


def hand_size(question):
    return int(re.search(r"holds (\d+)", question)[1])


def tiles_in(text):
    return [tuple(sorted(map(int, pair), reverse=True)) for pair in re.findall(r"(\d+)-(\d+)", text)]


def options(hand, ends):
    """Each legal move, with the ends that it leaves."""
    return {
        (tile, on): (far, sum(tile) - on) for tile in hand for on, far in (ends, ends[::-1]) if on in tile
    }


def result(hands, rules):
    """Points for the side of the first hand, once play has stopped."""
    totals = [pips(hand) for hand in hands]
    ours, theirs = totals[::2], totals[1::2]
    count = min if rules == "jamaican" else sum
    lead = count(theirs) - count(ours) if all(hands) else (-1 if all(hands[::2]) else 1)
    if not lead:
        return 0
    return (1 if lead > 0 else -1) * (1 if rules == "jamaican" else sum(theirs if lead > 0 else ours))


def move_values(hands, ends, rules):
    def after(hand, ends):
        following = [*hands[1:], hand]
        if not hand or not any(showing(held, ends) for held in following):
            return -result(following, rules)
        return -max(move_values(following, ends, rules).values())

    values = {move: after(set(hands[0]) - {move[0]}, left) for move, left in options(hands[0], ends).items()}
    return values or {None: after(hands[0], ends)}


class Seen:
    """A position, read back from the words and the alt text that a learner is given."""

    def __init__(self, exercise):
        self.question, self.alt = exercise.question, exercise.problem.picture.alt
        line = re.search(r"The line (.*), with ends (\d) and (\d)", self.alt)
        self.line, self.ends = (tiles_in(line[1]), (int(line[2]), int(line[3]))) if line else ([], None)
        groups = re.findall(r"(\w+), (\d+) tiles?(?:: ([^.]*)| face down)", self.alt)
        self.sizes = {name: int(size) for name, size, _ in groups}
        self.hands = {name: tiles_in(text) for name, _, text in groups}
        self.tiles, self.mine = tiles_in(self.alt), self.hands.get("You", [])
        self.unplayed = set(whole_set()) - set(self.line)
        self.unseen = self.unplayed - set(self.mine)

    @property
    def moves(self):
        return options(self.mine, self.ends)

    def possible(self, name):
        passed = re.search(rf"{name} has passed on ([^.]*)", self.question)
        return self.unseen - showing(
            self.unseen, [int(n) for n in re.findall(r"\d", passed[1] if passed else "")]
        )

    def deals(self):
        hands = [combinations(self.possible(name), self.sizes[name]) for name in ("Left", "Partner", "Right")]
        return [deal for deal in product(*hands) if set().union(*deal) == self.unseen]

    def values(self, rules="block"):
        return move_values(list(self.hands.values()), self.ends, rules)
