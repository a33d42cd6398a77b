"""Lesson 12: the normal curve."""

from math import erfc

from sympy import Rational, sqrt

from domino_course import diagrams
from domino_course.diagrams import blank
from domino_course.questions import slips
from domino_course.questions.strategy_lab.margins import EXACT_MULTIPLIER
from domino_lib.exercises import Chance, Mistake, Number, Part, Problem, define
from domino_lib.text import counted, decimal

# The percentage of a normal distribution within one and two standard deviations of its mean, rounded.
WITHIN = {1: 68, 2: 95}
RULE = (
    f"Assume that {WITHIN[1]}% of a normal distribution is within one standard deviation of its mean, "
    f"and that {WITHIN[2]}% is within two."
)


def _outside(steps: int) -> Rational:
    return 1 - Rational(WITHIN[steps], 100)


def _table_tail(steps: int) -> list[Rational]:
    """The upper tail without the rounded rule: from a calculator, and from a table with four places."""
    tail = erfc(steps / 2**0.5) / 2
    return [Rational(f"{tail:.12f}"), Rational(f"{tail:.4f}")]


def _two_tails(steps: int) -> Mistake:
    return Mistake(
        _outside(steps),
        "two tails for one",
        "That is the total of both tails. The question asks for the upper tail only, which is half of it.",
    )


def _middle(steps: int) -> Mistake:
    return Mistake(
        1 - _outside(steps),
        "the middle taken for a tail",
        "That is the middle of the curve. "
        "Subtract it from 100% to find the two tails, and then halve the result.",
    )


def _total_steps(total: str, centre: int, spread: int) -> list[Part]:
    return [
        Part(f"What is the mean of {total}?", Number(), centre, quantity="mean"),
        Part(f"What is the variance of {total}?", Number(), spread**2, quantity="variance"),
        Part(f"What is the standard deviation of {total}?", Number(), spread, quantity="standard deviation"),
    ]


@define(
    "bell-blanks",
    12,
    "the normal curve, step by step",
    mean=range(30, 65, 5),
    deviation=(3, 4, 5, 6),
    steps=(1, 2),
)
def bell_blanks(mean: int = 40, deviation: int = 5, steps: int = 2) -> Problem:
    low, high, limit = mean - 2 * deviation, mean + 2 * deviation, mean + steps * deviation
    outside = _outside(steps)
    marks = {low: blank("a"), mean: str(mean), high: blank("b")}

    def end(side: str, sign: int) -> Part:
        return Part(
            f"The time that is two standard deviations {side} the mean",
            Number(),
            mean + sign * 2 * deviation,
            quantity="value",
            mistakes=[
                Mistake(
                    mean + sign * deviation,
                    "one standard deviation for two",
                    "That is one standard deviation from the mean. Go twice as far.",
                ),
                Mistake(
                    mean + sign * 2,
                    "the standard deviation left out",
                    "That is 2 minutes from the mean. Multiply the standard deviation by 2.",
                ),
            ],
        )

    return Problem(
        question=(
            "The time for a journey is normally distributed, "
            f"with mean {mean} minutes and standard deviation {deviation} minutes. "
            f"{RULE} Fill in the blanks on the curve, and then find the shaded area."
        ),
        picture=diagrams.normal_curve(
            mean, deviation, shade=[(limit, None)], label="time in minutes", marks=marks
        ),
        parts=[
            end("below", -1),
            end("above", 1),
            Part(
                f"The probability that the journey takes more than {limit} minutes",
                Chance(),
                outside / 2,
                also_right=_table_tail(steps),
                mistakes=[
                    _two_tails(steps),
                    _middle(steps),
                    slips.opposite(1 - outside / 2),
                ],
            ),
        ],
        hints=[
            "Multiply the standard deviation by 2. "
            "Subtract the result from the mean for (a), and add it for (b).",
            f"How many standard deviations is {limit} above the mean? "
            "The area outside that distance is shared equally by two tails.",
        ],
        solution=(
            f"(a) ${mean} − 2 × {deviation} = {low}$ minutes.\n\n"
            f"(b) ${mean} + 2 × {deviation} = {high}$ minutes.\n\n"
            f"(c) {limit} is {counted(steps, 'standard deviation')} above the mean, "
            f"and {WITHIN[steps]}% of journeys are within that distance of the mean. "
            f"The two tails hold $1 − {decimal(1 - outside)} = {decimal(outside)}$. "
            f"The upper tail holds ${decimal(outside)} ÷ 2 = {decimal(outside / 2)}$."
        ),
    )


@define("doubles-surprise", 12, "how surprising a count is", rolls=(180, 720, 1620), extra=range(4, 25))
def doubles_surprise(rolls: int = 180, extra: int = 12) -> Problem:
    p = Rational(1, 6)
    mean, variance = rolls * p, rolls * p * (1 - p)
    doubles, deviation = mean + extra, sqrt(variance)
    return Problem(
        question=(
            f"Your opponent rolls a pair of dice {rolls:,} times, and gets {doubles} doubles. "
            "Suppose that the dice are fair. "
            "How many standard deviations above the mean is this number of doubles?"
        ),
        kind=Number(estimate=True),
        quantity="z-score",
        answer=extra / deviation,
        steps=_total_steps("the number of doubles", mean, deviation),
        mistakes=[
            Mistake(
                extra / variance,
                "variance taken for standard deviation",
                "That divides by the variance. Divide by its square root, which is the standard deviation.",
            ),
            Mistake(
                doubles / deviation,
                "the mean not subtracted",
                "That divides the whole number of doubles. Subtract the mean first.",
            ),
        ],
        hints=[
            "One roll is a double with probability $p = 1/6$. "
            "In $n$ rolls, the number of doubles has mean $np$ and variance $np(1 − p)$.",
            "Subtract the mean from the number of doubles. Then divide by the standard deviation.",
        ],
        solution=(
            f"The number of doubles has mean ${rolls:,} × 1/6 = {mean}$.\n\n"
            f"Its variance is ${rolls:,} × 1/6 × 5/6 = {variance}$, "
            f"so its standard deviation is $√{variance} = {deviation}$.\n\n"
            f"The result is $({doubles} − {mean}) ÷ {deviation} "
            f"{'=' if (10 * extra / deviation).is_integer else '≈'} "
            f"{float(extra / deviation):.3g}$ standard deviations above the mean."
        ),
    ).also_knowing(
        Mistake(
            extra,
            "the distance not divided",
            "That is the number of doubles above the mean. Divide it by the standard deviation.",
        ),
        Mistake(
            extra / mean, "divided by the mean", "That divides by the mean. Divide by the standard deviation."
        ),
        Mistake(
            extra / float(mean) ** 0.5,
            "the failure left out",
            "That uses $np$ as the variance. The variance is $np(1 − p)$.",
        ),
    )


@define(
    "bell-range",
    12,
    "the likely range of a total",
    mean=range(2, 7),
    deviation=(15, 18, 20, 25),
    root=(6, 7, 8, 10),
)
def bell_range(mean: int = 3, deviation: int = 20, root: int = 10) -> Problem:
    games = root**2
    centre, spread = games * mean, root * deviation
    return Problem(
        question=(
            f"Your score in one game has mean {mean} points and standard deviation {deviation} points. "
            f"You play {games} independent games, and your total score is close to a normal distribution. "
            "About 95% of a normal distribution is within two standard deviations of its mean. "
            "What is the upper end of that range for your total score?"
        ),
        kind=Number(),
        answer=centre + 2 * spread,
        quantity="value",
        also_right=[centre + EXACT_MULTIPLIER * spread],
        steps=_total_steps("your total score", centre, spread),
        mistakes=[
            slips.deviations_added(centre + 2 * games * deviation),
            Mistake(
                centre + 2 * deviation,
                "one taken for all",
                "That uses the standard deviation of one game. "
                "Find the standard deviation of the total first.",
            ),
            Mistake(
                2 * spread,
                "the mean not added",
                "That is two standard deviations of the total. Add the mean of the total.",
            ),
        ],
        hints=[
            "Add the means of all the games to find the mean of the total. Do the same with the variances.",
            "The square root of that variance is the standard deviation. "
            "Add two standard deviations to the mean.",
        ],
        solution=(
            f"The total has mean ${games} × {mean} = {centre}$.\n\n"
            f"Its variance is ${games} × {deviation}² = {spread**2:,}$, "
            f"so its standard deviation is $√({spread**2:,}) = {spread}$.\n\n"
            f"The upper end of the range is ${centre} + 2 × {spread} = {centre + 2 * spread}$ points."
        ),
    ).also_knowing(
        Mistake(
            mean + 2 * deviation,
            "one game taken for the total",
            "That is the upper end of the range for one game. The question asks about the total.",
        ),
        Mistake(
            centre + spread,
            "one standard deviation for two",
            "That is one standard deviation above the mean. Go twice as far.",
        ),
        Mistake(
            centre + 2 * spread**2,
            "variance taken for standard deviation",
            "That adds two variances. Take the square root of the variance first.",
        ),
        Mistake(
            mean + 2 * spread,
            "the mean of one game",
            "That uses the mean of one game. Multiply that mean by the number of games.",
        ),
    )


@define(
    "lift-load", 12, "a full lift", root=(3, 4), mean=(70, 75, 80), deviation=(10, 12, 14, 15), steps=(1, 2)
)
def lift_load(root: int = 3, mean: int = 75, deviation: int = 12, steps: int = 2) -> Problem:
    people = root**2
    centre, spread = people * mean, root * deviation
    limit, outside = centre + steps * spread, _outside(steps)
    return Problem(
        question=(
            f"There are {people} people in a lift. "
            f"Each person's weight has mean {mean} kg and standard deviation {deviation} kg. "
            f"The weights are independent, and their total is normally distributed. {RULE} "
            f"Find the probability that the total weight is more than {limit:,} kg."
        ),
        kind=Chance(),
        answer=outside / 2,
        also_right=_table_tail(steps),
        steps=[
            *_total_steps("the total weight", centre, spread),
            Part(
                f"How many standard deviations is {limit:,} kg above the mean?",
                Number(),
                steps,
                quantity="z-score",
            ),
        ],
        mistakes=[_two_tails(steps), slips.opposite(1 - outside / 2)],
        hints=[
            "Find the mean and the variance of the total weight. Then find its standard deviation.",
            f"How many standard deviations is {limit:,} kg above the mean? "
            "The two tails of the curve are equal.",
        ],
        solution=(
            f"The total has mean ${people} × {mean} = {centre:,}$ kg and standard deviation "
            f"$√({people} × {deviation}²) = {spread}$ kg.\n\n"
            f"$({limit:,} − {centre:,}) ÷ {spread} = {steps}$, "
            f"so {limit:,} kg is {counted(steps, 'standard deviation')} above the mean.\n\n"
            f"The two tails hold $1 − {decimal(1 - outside)} = {decimal(outside)}$. "
            f"The upper tail holds ${decimal(outside)} ÷ 2 = {decimal(outside / 2)}$."
        ),
    ).also_knowing(
        _middle(steps),
        Mistake(
            (1 - outside) / 2,
            "half the middle taken for a tail",
            "That is the area between the mean and the limit. "
            "The question asks for the area above the limit.",
        ),
        Mistake(
            _outside(3 - steps) / 2,
            "the wrong distance",
            "That tail is for a different distance from the mean. Check the standard deviation of the total.",
        ),
    )
