"""Workshop A: expected frequency, and frequency trees."""

from sympy import Rational

from domino_course import diagrams
from domino_course.diagrams import blank
from domino_course.questions import slips
from domino_course.questions.asking import count, hundredths, probability
from domino_course.questions.wording import cancelled, in_paragraphs
from domino_lib.exercises import Count, Mistake, Problem, define, require
from domino_lib.text import decimal

EVENTS = {"a six": 1, "a five or a six": 2, "a number less than 5": 4, "a number that is not six": 5}


@define(
    "driving-test-blanks",
    "A",
    "a frequency tree",
    people=(50, 60, 90, 100),
    taught=range(30, 46),
    passed=range(20, 29),
    others=range(3, 10),
)
def driving_test_blanks(people: int = 60, taught: int = 42, passed: int = 28, others: int = 7) -> Problem:
    untaught, passes = people - taught, passed + others
    failed = untaught - others
    require(failed > 2)
    return Problem(
        question=(
            f"One day, {people} people take a driving test. Of these, {taught} had lessons. "
            f"Of the people who had lessons, {passed} pass. In all, {passes} people pass. "
            "Fill in the frequency tree."
        ),
        picture=diagrams.frequency_tree(
            people,
            {
                "Lessons": (taught, {"Pass": passed, "Fail": blank("b")}),
                "No lessons": (
                    blank("a"),
                    {"Pass": blank("c"), "Fail": blank("d")},
                ),
            },
            label="People",
        ),
        parts=[
            count(
                "No lessons",
                untaught,
                Mistake(
                    people - passes,
                    "the wrong group",
                    "That is the number who fail. Take away the people who had lessons.",
                ),
            ),
            count(
                "Lessons, and fail",
                taught - passed,
                Mistake(
                    people - passed,
                    "the wrong group",
                    "That starts from all the people. Start from those who had lessons.",
                ),
            ),
            count(
                "No lessons, and pass",
                others,
                Mistake(
                    passes,
                    "a total taken for a part",
                    "That is everyone who passes. Take away those who had lessons.",
                ),
            ),
            count(
                "No lessons, and fail",
                failed,
                Mistake(
                    people - passes,
                    "a total taken for a part",
                    "That is everyone who fails. Count only those who had no lessons.",
                ),
            ),
            probability(
                "One of the people is chosen at random. "
                "Find the probability that this person had no lessons and fails.",
                Rational(failed, people),
                Mistake(
                    Rational(failed, untaught),
                    "the wrong total",
                    "That divides by the number who had no lessons. "
                    "The person is chosen from all the people.",
                ),
                Mistake(
                    Rational(people - passes, people),
                    "a total taken for a part",
                    "That counts everyone who fails. Count only those who had no lessons.",
                ),
            ),
        ],
        hints=[
            "The numbers at the ends of two branches add up to the number before them.",
            f"For (c), the two “Pass” numbers add up to {passes}.",
        ],
        solution=in_paragraphs(
            f"(a) ${people} − {taught} = {untaught}$ people had no lessons.",
            f"(b) ${taught} − {passed} = {taught - passed}$ had lessons and fail.",
            f"(c) ${passes} − {passed} = {others}$ had no lessons and pass.",
            f"(d) ${untaught} − {others} = {failed}$ had no lessons and fail.",
            f"(e) The probability is ${cancelled(failed, people)}$.",
        ),
    )


@define("expected-sixes", "A", "an expected frequency", rolls=range(90, 331, 30), event=tuple(EVENTS))
def expected_sixes(rolls: int = 150, event: str = "a six") -> Problem:
    faces = EVENTS[event]
    expected = rolls * faces // 6
    return Problem(
        question=f"You roll a fair die {rolls} times. How many times do you expect to get {event}?",
        kind=Count(),
        answer=expected,
        quantity="mean",
        steps=[probability(f"What is the probability of {event} on one roll?", Rational(faces, 6))],
        hints=[
            "First find the probability for one roll.",
            "Multiply the number of trials by the probability.",
        ],
        solution=in_paragraphs(
            f"On one roll, the probability is ${faces}/6$.",
            f"The expected frequency is ${rolls} × {faces}/6 = {expected}$.",
        ),
    ).also_knowing(
        Mistake(
            rolls - expected, "the complement", "That is how many times you expect the event not to happen."
        ),
        Mistake(
            rolls // 6,
            "one outcome only",
            "That is the expected frequency of one score. This event has more than one outcome.",
        ),
        Mistake(
            Rational(rolls * 6, faces),
            "divided for multiplied",
            "That divides by the probability. Multiply by the probability instead.",
        ),
        Mistake(
            rolls // 2,
            "results taken as equally likely",
            "That is half of the rolls. The event and its complement are not equally likely.",
        ),
    )


@define(
    "faulty-bulbs",
    "A",
    "from a sample to a prediction",
    tested=(50, 200, 250, 400),
    faulty=range(3, 15),
    made=(2000, 4000, 6000, 8000),
)
def faulty_bulbs(tested: int = 250, faulty: int = 10, made: int = 6000) -> Problem:
    estimate = Rational(faulty, tested)
    expected = made * estimate
    return Problem(
        question=(
            f"A factory tests a random sample of {tested} light bulbs. "
            f"It finds that {faulty} of them do not work."
        ),
        parts=[
            probability(
                "Estimate the probability that a bulb does not work.",
                estimate,
                slips.opposite(1 - estimate),
                slips.upside_down(1 / estimate),
                slips.odds(Rational(faulty, tested - faulty)),
            ),
            count(
                f"The factory makes {made:,} bulbs. Estimate how many of them do not work.",
                expected,
                Mistake(made - expected, "the complement", "That is the number of bulbs that do work."),
                Mistake(
                    Rational(made, tested),
                    "the frequency left out",
                    "That is how many samples the bulbs would make. "
                    "Multiply it by the number that do not work in one sample.",
                ),
                Mistake(
                    made / estimate,
                    "divided for multiplied",
                    "That divides by the probability. Multiply by the probability instead.",
                ),
                Mistake(
                    Rational(made, faulty),
                    "divided by the frequency",
                    "That divides by the number of bulbs that did not work. "
                    "Multiply by your probability from (a).",
                ),
                quantity="mean",
            ),
        ],
        hints=[
            "Use the relative frequency as the probability.",
            "For (b), multiply the number of bulbs by that probability.",
        ],
        solution=in_paragraphs(
            f"(a) The relative frequency is ${faulty}/{tested} = {decimal(estimate)}$.",
            f"(b) The expected frequency is ${made:,} × {decimal(estimate)} = {expected}$ bulbs.",
        ),
    )


@define(
    "counters-in-bag",
    "A",
    "working backwards from a probability",
    total=(40, 60, 80, 120),
    red=(15, 20, 25, 35, 40),
    blue=(10, 25, 30, 45),
)
def counters_in_bag(total: int = 60, red: int = 15, blue: int = 45) -> Problem:
    p_red, p_blue = hundredths(red, blue)
    p_green, reds = 1 - p_red - p_blue, total * p_red
    return Problem(
        question=(
            "A bag has only red, blue and green counters. One counter is taken at random. "
            f"The probability of red is {decimal(p_red)}, and the probability of blue is {decimal(p_blue)}. "
            f"There are {reds} red counters in the bag."
        ),
        parts=[
            count(
                "How many counters are in the bag?",
                total,
                Mistake(
                    reds * p_red,
                    "multiplied for divided",
                    "That multiplies by the probability. "
                    "You know the number of red counters, so work backwards and divide.",
                ),
                Mistake(
                    total - reds, "the red counters left out", "That counts only the blue and green counters."
                ),
                Mistake(
                    3 * reds,
                    "colours taken as equally likely",
                    "That gives each colour the same number of counters. Their probabilities are different.",
                ),
            ),
            count(
                "How many of the counters are green?",
                total * p_green,
                Mistake(
                    total * p_blue,
                    "the wrong colour",
                    "That is the number of blue counters. Find the probability of green first.",
                ),
                Mistake(
                    total - reds,
                    "a colour forgotten",
                    "That counts the blue counters as well as the green counters.",
                ),
                Mistake(
                    p_green,
                    "a probability for a count",
                    "That is the probability of green. Multiply it by the number of counters.",
                ),
            ),
        ],
        hints=[
            f"The number of counters, multiplied by {decimal(p_red)}, is {reds}.",
            "For (b), the three probabilities add up to 1.",
        ],
        solution=in_paragraphs(
            f"(a) The number of counters, multiplied by {decimal(p_red)}, is {reds}. "
            f"So divide: there are ${reds} ÷ {decimal(p_red)} = {total}$ counters.",
            f"(b) $P(green) = 1 − {decimal(p_red)} − {decimal(p_blue)} = {decimal(p_green)}$",
            f"So there are ${total} × {decimal(p_green)} = {total * p_green}$ green counters.",
        ),
    )
