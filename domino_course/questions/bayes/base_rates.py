"""Lesson 11: Bayes's rule in symbols, and base rates."""

from sympy import Rational, cancel, symbols

from domino_course import diagrams
from domino_course.diagrams import blank
from domino_course.questions import slips
from domino_course.questions.hypotheses import Hypotheses
from domino_lib.exercises import Chance, Count, Formula, Function, Mistake, Part, Problem, define
from domino_lib.pictures.markup import listing
from domino_lib.text import decimal, percent


def screening(ill: int, found: int, flagged: int) -> tuple[Hypotheses, str]:
    """A test for an illness, from its three percentages, and the words that describe it."""
    words = (
        f"In a town, {ill}% of people have an illness. "
        f"A test is positive for {found}% of the people who are ill, "
        f"and for {flagged}% of the people who are not ill."
    )
    return Hypotheses(Rational(ill, 100), Rational(found, 100), Rational(flagged, 100)), words


@define(
    "screening-blanks",
    11,
    "a frequency tree for a test",
    fake=(20, 40, 60, 100),
    found=(75, 80, 90, 95),
    flagged=(5, 10, 15),
)
def screening_blanks(fake: int = 40, found: int = 90, flagged: int = 5) -> Problem:
    coins = 1_000
    real = coins - fake
    test = Hypotheses(Rational(fake, coins), Rational(found, 100), Rational(flagged, 100))
    true, false = coins * test.true_path, coins * test.false_path
    return Problem(
        question=(
            f"Of {coins:,} coins, {fake} are fake. "
            f"A machine rejects {found}% of the fake coins, and {flagged}% of the real coins. "
            "Fill in the blanks in the frequency tree."
        ),
        picture=diagrams.frequency_tree(
            coins,
            {
                "Fake": (fake, {"Rejected": blank("b"), "Accepted": fake - true}),
                "Real": (blank("a"), {"Rejected": blank("c"), "Accepted": real - false}),
            },
            label="Coins",
            lit=[("Fake", "Rejected"), ("Real", "Rejected")],
        ),
        parts=[
            Part(
                "The number of real coins",
                Count(),
                real,
                mistakes=[
                    Mistake(
                        real - false,
                        "a path forgotten",
                        "That counts only the real coins that are accepted. Some real coins are rejected.",
                    ),
                ],
            ),
            Part(
                "The number of fake coins that are rejected",
                Count(),
                true,
                mistakes=[
                    Mistake(
                        coins * test.if_true,
                        "a percentage of the wrong total",
                        "That is a percentage of all the coins. Find the percentage of the fake coins only.",
                    ),
                ],
            ),
            Part(
                "The number of real coins that are rejected",
                Count(),
                false,
                mistakes=[
                    Mistake(
                        coins * test.if_false,
                        "a percentage of the wrong total",
                        "That is a percentage of all the coins. Find the percentage of the real coins only.",
                    ),
                ],
            ),
            Part(
                "A coin is rejected. Find the probability that it is fake.",
                Chance(),
                test.posterior,
                mistakes=[
                    slips.reversed_condition(test.if_true, "a fake coin is rejected"),
                    slips.and_for_given(test.true_path),
                    test.odds_given(),
                ],
            ).also_knowing(test.other_hypothesis("the rejected coin is real")),
        ],
        hints=[
            "Each percentage is a percentage of the number just before it in the tree.",
            "For (d), add the two groups of rejected coins. What proportion of that total is fake?",
        ],
        solution=(
            f"(a) There are ${coins:,} − {fake} = {real}$ real coins.\n\n"
            f"(b) The machine rejects ${decimal(test.if_true)} × {fake} = {true}$ fake coins.\n\n"
            f"(c) The machine rejects ${decimal(test.if_false)} × {real} = {false}$ real coins.\n\n"
            f"(d) It rejects ${true} + {false} = {true + false}$ coins in all, and {true} of those are fake. "
            f"The probability is ${true} ÷ {true + false} = {test.posterior}$."
        ),
    )


@define("base-rate", 11, "base rates", ill=range(2, 6), found=(80, 85, 90, 95), flagged=(4, 5, 8, 10))
def base_rate(ill: int = 2, found: int = 90, flagged: int = 5) -> Problem:
    test, words = screening(ill, found, flagged)
    people = 10_000
    sick, well = people * test.prior, people * (1 - test.prior)
    true, false = people * test.true_path, people * test.false_path
    return Problem(
        question=(
            f"{words} A person is chosen at random, and their test is positive. "
            "What is the probability that this person is ill?"
        ),
        kind=Chance(estimate=True),
        answer=test.posterior,
        steps=[
            Part(f"Think of {people:,} people. How many of them are ill?", Count(), sick),
            Part("How many people are ill and have a positive test?", Count(), true),
            Part("How many people are not ill and have a positive test?", Count(), false),
            Part("How many people have a positive test in total?", Count(), true + false),
        ],
        mistakes=[
            slips.reversed_condition(test.if_true, "a person who is ill has a positive test"),
            slips.and_for_given(test.true_path),
            Mistake(
                test.true_path / test.false_path,
                "odds taken for a chance",
                "That divides the true positives by the false positives. "
                "Divide by the total of all the positive tests.",
            ),
        ],
        hints=[
            f"Draw a frequency tree for {people:,} people. How many are ill, and how many are not ill?",
            "Count the positive tests in each group. "
            "What proportion of all the positive tests are from people who are ill?",
        ],
        solution=(
            f"Of {people:,} people, {sick} are ill and {decimal(well)} are not ill.\n\n"
            f"Among those who are ill, ${decimal(test.if_true)} × {sick} = {true}$ have a positive test.\n\n"
            f"Among those who are not ill, ${decimal(test.if_false)} × {decimal(well)} = {false}$ have a "
            "positive test.\n\n"
            f"The probability is ${true}/({true} + {false}) = {test.posterior}$, "
            f"or about {percent(test.posterior)}."
        ),
    ).also_knowing(
        test.prior_ignored(
            "That would be right if half of the people were ill. "
            "Most people are not ill, so count the positive tests in each group."
        ),
        test.total_given("a positive test"),
        slips.evidence_ignored(test.prior),
        Mistake(
            test.true_path / (test.true_path + test.if_false),
            "a percentage of the wrong total",
            "That finds the false positives as a percentage of all the people. "
            "Use only the people who are not ill.",
        ),
    )


@define("spam-word", 11, "junk mail", spam=(20, 30, 40, 50), in_spam=(40, 60, 70, 80), in_others=(5, 10, 20))
def spam_word(spam: int = 40, in_spam: int = 70, in_others: int = 10) -> Problem:
    present = Hypotheses(Rational(spam, 100), Rational(in_spam, 100), Rational(in_others, 100))
    absent = Hypotheses(present.prior, 1 - present.if_true, 1 - present.if_false)
    paths = "spam, and without the word", "not spam, and without the word"
    return Problem(
        question=(
            f"In an office, {spam}% of the messages are spam (unwanted adverts). "
            f"The word “free” is in {in_spam}% of the spam messages, "
            f"and in {in_others}% of the other messages. "
            "A message is chosen at random. "
            "Given that it does **not** contain the word, find the probability that it is spam."
        ),
        kind=Chance(),
        answer=absent.posterior,
        steps=absent.steps(*paths),
        mistakes=[
            slips.evidence_ignored(absent.prior),
            slips.reversed_condition(absent.if_true, "a spam message does not contain the word"),
            Mistake(
                present.posterior,
                "the wrong evidence",
                "That is for a message that contains the word. This message does not contain it.",
            ),
            slips.and_for_given(absent.true_path),
        ],
        hints=[
            "For each kind of message, find the probability that it does not contain the word.",
            "Two paths end in a message without the word. Divide the spam path by the total of both paths.",
        ],
        solution=(
            f"The word is missing from {100 - in_spam}% of the spam messages, "
            f"and from {100 - in_others}% of the other messages.\n\n"
            f"{absent.working(*paths, in_decimals=True)}"
        ),
    ).also_knowing(
        absent.total_given("a message without the word"),
        absent.odds_given(),
        Mistake(
            1 - present.posterior,
            "the complement of the wrong event",
            "That is the probability that a message with the word is not spam. "
            "Start again with the messages that do not contain the word.",
        ),
    )


@define("bayes-formula", 11, "Bayes's rule as a formula", expert=range(60, 96, 5), other=range(10, 51, 10))
def bayes_formula(expert: int = 90, other: int = 30) -> Problem:
    p = symbols("p")
    skill = Hypotheses(p, Rational(expert, 100), Rational(other, 100))
    true_path, false_path = f"{decimal(skill.if_true)}p", f"{decimal(skill.if_false)}(1 − p)"
    # Formulas that agree at these points agree for probabilities too, and no point divides by zero.
    kind = Formula({"p": point} for point in range(2, 9))
    return Problem(
        question=(
            "The probability that your opponent is an expert is $p$. "
            f"An expert finds the best move {expert}% of the time. "
            f"Anyone else finds it {other}% of the time. "
            "Your opponent finds the best move. "
            "Give a formula in $p$ for the probability now that they are an expert."
        ),
        kind=kind,
        answer=cancel(skill.posterior),
        steps=[
            Part(
                "Give a formula for the probability that they are an expert and find the best move.",
                kind,
                skill.true_path,
            ),
            Part(
                "Give a formula for the probability that they are not an expert and find the best move.",
                kind,
                skill.false_path,
            ),
        ],
        mistakes=[
            slips.and_for_given(skill.true_path),
            skill.total_given("the best move"),
            Mistake(
                skill.true_path / (skill.true_path + skill.if_false),
                "a story's chance forgotten",
                "The second path needs its own prior. "
                "Multiply it by the probability that they are not an expert.",
            ),
        ],
        hints=[
            "The probability that they are not an expert is $1 − p$. "
            "Multiply along each path that ends in the best move.",
            "Divide the expert's path by the total of both paths.",
        ],
        solution=(
            f"“An expert, and the best move” has probability ${true_path}$.\n\n"
            f"“Not an expert, and the best move” has probability ${false_path}$.\n\n"
            f"Divide the first path by the total: $({true_path})/({true_path} + {false_path})$."
        ),
    ).also_knowing(
        skill.odds_given(),
        skill.prior_ignored(
            "That leaves out the prior. Multiply the first likelihood by $p$, and the second by $1 − p$."
        ),
    )


@define("bayes-function", 11, "Bayes's rule in Python")
def bayes_function() -> Problem:
    return Problem(
        question=(
            "Write the function `updated(prior, if_true, if_false)`. "
            "It returns the posterior probability of a hypothesis. "
            "`prior` is the probability of the hypothesis before the evidence. "
            "`if_true` is the probability of the evidence if the hypothesis is true, "
            "and `if_false` is its probability if the hypothesis is false."
        ),
        kind=Function(
            [tuple(Rational(tenths, 10) for tenths in case) for case in ((5, 10, 5), (2, 3, 9), (7, 4, 1))],
            Chance(),
        ),
        answer=lambda *given: Hypotheses(*given).posterior,
        mistakes=[slips.and_for_given(lambda *given: Hypotheses(*given).true_path)],
        hints=[
            "Multiply along each of the two paths. The second path starts with `1 - prior`.",
            "Divide the first path by the total of both paths.",
        ],
        solution=listing("""
            def updated(prior, if_true, if_false):
                path = prior * if_true
                return path / (path + (1 - prior) * if_false)
        """),
    ).also_knowing(
        Mistake(
            lambda _, if_true, if_false: if_true / (if_true + if_false),
            "the base rate ignored",
            "That does not use the prior. Multiply each likelihood by the probability of its hypothesis.",
        ),
    )
