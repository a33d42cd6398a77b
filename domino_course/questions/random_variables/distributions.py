"""Workshop D: a distribution as a table, and its mean."""

from collections.abc import Mapping, Sequence
from math import comb

from sympy import Rational

from domino_course import diagrams
from domino_course.diagrams import blank
from domino_course.questions import slips
from domino_course.questions.asking import (
    hundredths,
    number,
    probability,
)
from domino_course.questions.wording import added, cancelled, in_columns, in_paragraphs
from domino_lib.exercises import Mistake, Part, Problem, define, require
from domino_lib.pictures.canvas import Picture
from domino_lib.text import decimal, listed

Distribution = Mapping[int, Rational]


def in_tenths(values: Sequence[int], *tenths: int) -> dict[int, Rational]:
    """The last value has whatever probability is left."""
    require(sum(tenths) < 10)
    return {x: Rational(share, 10) for x, share in zip(values, [*tenths, 10 - sum(tenths)], strict=True)}


def table_of(chances: Distribution, blanks: Sequence[int] = ()) -> Picture:
    entries = [blank("ab"[blanks.index(x)]) if x in blanks else decimal(p) for x, p in chances.items()]
    return diagrams.table({"x": list(chances), "P(X = x)": entries})


def mean_of(chances: Distribution, power: int = 1) -> Rational:
    return sum(x**power * p for x, p in chances.items())


def mean_working(chances: Distribution, power: int = 1) -> str:
    terms = added(f"{x**power} × {decimal(p)}" for x, p in chances.items())
    return f"$E({'X' if power == 1 else 'X^2'}) = {terms} = {decimal(mean_of(chances, power))}$"


def mean_part(prompt: str, chances: Distribution) -> Part:
    mean = mean_of(chances)
    return number(
        prompt,
        mean,
        Mistake(
            Rational(sum(chances), len(chances)),
            "the probabilities ignored",
            "That is the ordinary mean of the values. "
            "They are not equally likely, so multiply each value by its probability.",
        ),
        Mistake(
            mean / len(chances),
            "divided again",
            "Do not divide by the number of values. Multiply each value by its probability, and just add.",
        ),
        quantity="mean",
    )


@define(
    "distribution-blanks",
    "D",
    "a distribution and its mean",
    first=range(1, 5),
    second=range(1, 5),
    third=range(1, 5),
)
def distribution_blanks(first: int = 2, second: int = 4, third: int = 3) -> Problem:
    chances = in_tenths((1, 2, 3, 4), first, second, third)
    known = [decimal(p) for x, p in chances.items() if x != 3]
    return Problem(
        question=in_paragraphs(
            "The table shows the distribution of a random variable $X$. Fill in the blanks.",
            f"$E(X) = 1 × {known[0]} + 2 × {known[1]} + [b] + 4 × {known[2]} = [c]$",
        ),
        picture=table_of(chances, blanks=[3]),
        parts=[
            probability(
                "$P(X = 3)$",
                chances[3],
                Mistake(
                    1 - chances[3],
                    "not taken from 1",
                    "That is the total of the other probabilities. Now take that total away from 1.",
                ),
            ),
            number(
                "The value 3, multiplied by its probability",
                3 * chances[3],
                Mistake(
                    chances[3],
                    "the value left out",
                    "That is the probability alone. Multiply it by the value, 3.",
                ),
                quantity="value",
            ),
            mean_part("The mean", chances),
        ],
        hints=[
            "The probabilities add up to 1.",
            "To find the mean, multiply each value by its probability. Then add.",
        ],
        solution=in_paragraphs(
            f"(a) $P(X = 3) = 1 − ({added(known)}) = {decimal(chances[3])}$",
            f"(b) $3 × {decimal(chances[3])} = {decimal(3 * chances[3])}$",
            f"(c) {mean_working(chances)}",
        ),
    )


@define(
    "read-a-distribution",
    "D",
    "reading a distribution",
    shares=((10, 25, 30, 20, 15), (5, 15, 40, 30, 10), (30, 25, 20, 15, 10), (15, 35, 25, 20, 5)),
    equal=range(5),
    below=(2, 3),
    least=(1, 2, 3),
)
def read_a_distribution(
    shares: Sequence[int] = (10, 25, 30, 20, 15), equal: int = 1, below: int = 2, least: int = 3
) -> Problem:
    p = hundredths(*shares)
    return Problem(
        question="The random variable $X$ is the number of pets in a home. The table shows its distribution.",
        picture=table_of(dict(enumerate(p))),
        parts=[
            probability(
                f"Find $P(X = {equal})$.",
                p[equal],
                Mistake(
                    Rational(1, 5),
                    "the probabilities ignored",
                    "There are five values, but they are not equally likely. Read the table.",
                ),
            ),
            probability(
                f"Find $P(X < {below})$.",
                sum(p[:below]),
                Mistake(
                    sum(p[: below + 1]),
                    "the boundary included",
                    f"$X < {below}$ means “less than {below}”, so leave out {below} itself.",
                ),
                Mistake(sum(p[1:below]), "zero forgotten", "The value 0 is in this event too."),
                Mistake(
                    sum(p[below + 1 :]),
                    "the wrong tail",
                    "The sign $<$ means “less than”. Use the smaller values.",
                ),
            ),
            probability(
                f"Find $P(X ≥ {least})$.",
                sum(p[least:]),
                slips.strict_tail(sum(p[least + 1 :])),
                slips.only_exactly(p[least]),
                Mistake(
                    sum(p[: least + 1]),
                    "the wrong tail",
                    "The sign $≥$ means “at least”. Use the larger values.",
                ),
            ),
        ],
        hints=[
            "For each part, first write down the values of $X$ that you want.",
            "The sign $<$ leaves out the number after it. The sign $≥$ includes that number.",
        ],
        solution=in_paragraphs(
            f"(a) From the table, $P(X = {equal}) = {decimal(p[equal])}$.",
            f"(b) The values are {listed(range(below))}. "
            f"So $P(X < {below}) = {added(map(decimal, p[:below]))} = {decimal(sum(p[:below]))}$.",
            f"(c) The values are {listed(range(least, 5))}. "
            f"So $P(X ≥ {least}) = {added(map(decimal, p[least:]))} = {decimal(sum(p[least:]))}$.",
        ),
    )


@define("find-the-constant", "D", "an unknown constant", first=range(1, 6), step=(1, 2, 3), size=(3, 4))
def find_the_constant(first: int = 1, step: int = 2, size: int = 4) -> Problem:
    values = range(first, first + step * size, step)
    total, squares = sum(values), sum(x * x for x in values)
    require(total != 10)  # That is the workshop's own example.
    return Problem(
        question=(
            f"The random variable $X$ can take only the values {listed(values)}. "
            "For each of these values, $P(X = x) = kx$, where $k$ is a constant."
        ),
        parts=[
            number(
                "Find $k$.",
                Rational(1, total),
                Mistake(
                    Rational(1, size),
                    "the probabilities ignored",
                    "That makes the values equally likely. Each probability is $k$ multiplied by the value.",
                ),
                Mistake(
                    total,
                    "the equation not solved",
                    f"That is the total of the values. Now solve ${total}k = 1$.",
                ),
                quantity="value",
            ),
            mean_part("Find $E(X)$.", {x: Rational(x, total) for x in values}),
        ],
        hints=[
            "Write each probability with $k$ in it. The probabilities add up to 1.",
            "For (b), multiply each value by its probability, and add.",
        ],
        solution=in_paragraphs(
            "(a) The probabilities add up to 1, "
            f"so ${added(f'{x}k' if x > 1 else 'k' for x in values)} = 1$.",
            f"That gives ${total}k = 1$, so $k = 1/{total}$.",
            f"(b) $E(X) = {added(f'{x} × {x}/{total}' for x in values)} = {cancelled(squares, total)}$",
        ),
    )


@define(
    "halves-of-a-tile",
    "D",
    "a random variable from a tile",
    highest=(3, 4, 5, 7, 8, 9, 12),
    shown=range(1, 4),
)
def halves_of_a_tile(highest: int = 4, shown: int = 3) -> Problem:
    size = comb(highest + 2, 2)
    return Problem(
        question=(
            f"A set of dominoes uses the numbers 0 to {highest}. "
            f"It has one tile for each pair of numbers, including the doubles, so it has {size} tiles. "
            f"You take one at random. Let $X$ be the number of its halves that show the number {shown}."
        ),
        parts=[
            probability(
                "Find $P(X = 1)$.",
                Rational(highest, size),
                Mistake(
                    Rational(highest + 1, size),
                    "the double included",
                    "That includes the double. For the double, $X = 2$.",
                ),
                Mistake(Rational(highest - 1, size), "zero forgotten", "The other half can also show 0."),
                Mistake(
                    Rational(1, 3),
                    "the probabilities ignored",
                    "There are three values of $X$, but they are not equally likely. Count tiles.",
                ),
            ),
            number(
                "Find $E(X)$.",
                Rational(highest + 2, size),
                Mistake(
                    Rational(highest + 1, size),
                    "the double counted once",
                    "The double has $X = 2$, so multiply its probability by 2.",
                ),
                Mistake(
                    1,
                    "the probabilities ignored",
                    "That is the ordinary mean of 0, 1 and 2. Multiply each value by its probability.",
                ),
                Mistake(
                    Rational(highest, size),
                    "the double left out",
                    "That leaves out the double, which has $X = 2$.",
                ),
                quantity="mean",
            ),
        ],
        hints=[
            f"List the tiles that show the number {shown}. Which of them has $X = 2$?",
            "Make a table of the probabilities of 0, 1 and 2. "
            "Multiply each value by its probability, and add.",
        ],
        solution=in_paragraphs(
            f"(a) The number {shown} is paired once with each of the {highest} other numbers. "
            f"So $P(X = 1) = {cancelled(highest, size)}$.",
            f"(b) Only the double has $X = 2$. The other {size - highest - 1} tiles have $X = 0$.",
            f"$E(X) = 0 × {size - highest - 1}/{size} + 1 × {highest}/{size} + 2 × 1/{size} = "
            f"{cancelled(highest + 2, size)}$",
        ),
    )


@define(
    "from-the-mean",
    "D",
    "two unknowns from the mean",
    first=range(1, 4),
    second=range(1, 6),
    third=range(1, 6),
    top=(4, 5, 6),
)
def from_the_mean(first: int = 3, second: int = 4, third: int = 1, top: int = 5) -> Problem:
    chances = in_tenths((1, 2, 3, top), first, second, third)
    a, b, mean = chances[2], chances[3], mean_of(chances)
    ends = chances[1] + top * chances[top]
    tries = [
        (decimal(one), decimal(a + b - one), decimal(ends + 2 * one + 3 * (a + b - one)))
        for one in (Rational(tenths, 10) for tenths in range(1, int(10 * (a + b))))
    ]

    def unknown(value: int, other: Rational) -> Part:
        return probability(
            f"Find $P(X = {value})$.",
            chances[value],
            Mistake(
                (a + b) / 2,
                "shared equally",
                "The two unknown probabilities need not be equal. Try values, and check the mean.",
            ),
            Mistake(other, "the unknowns swapped", "That is the other unknown probability."),
            Mistake(
                a + b,
                "both unknowns together",
                "That is the total of the two unknown probabilities. Try values, and check the mean.",
            ),
        )

    return Problem(
        question=(
            "The table shows the distribution of a random variable $X$. "
            f"Its mean is $E(X) = {decimal(mean)}$. Find the two missing probabilities."
        ),
        picture=table_of(chances, blanks=[2, 3]),
        parts=[unknown(2, b), unknown(3, a)],
        hints=[
            "Call the missing probabilities $a$ and $b$. "
            "All four probabilities add up to 1, so what is $a + b$?",
            "Try $a = 0.1$. Find $b$, and work out the mean. "
            "If the mean is not right, try $a = 0.2$, and continue in the same way.",
        ],
        solution=in_paragraphs(
            "Call the missing probabilities $a$ and $b$. "
            f"Then $a + b = 1 − {decimal(chances[1])} − {decimal(chances[top])} = {decimal(a + b)}$.",
            f"The mean is $1 × {decimal(chances[1])} + 2a + 3b + {top} × {decimal(chances[top])}$. "
            "Try values of $a$, and work out the mean for each.",
            in_columns(("a", "b", "Mean"), *tries),
            f"The mean is {decimal(mean)} when $a = {decimal(a)}$ and $b = {decimal(b)}$.",
            "You can also use algebra. The mean gives a second equation: "
            f"$2a + 3b = {decimal(mean)} − {decimal(ends)} = {decimal(mean - ends)}$.",
            f"The first equation says that $a$ is ${decimal(a + b)} − b$. "
            f"So $2a$ is ${decimal(2 * (a + b))} − 2b$.",
            f"Put that in the second equation. Its left side becomes ${decimal(2 * (a + b))} + b$. "
            f"So $b = {decimal(mean - ends)} − {decimal(2 * (a + b))} = {decimal(b)}$.",
            f"Then $a = {decimal(a + b)} − {decimal(b)} = {decimal(a)}$.",
        ),
    )
