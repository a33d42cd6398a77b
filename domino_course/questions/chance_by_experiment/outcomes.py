"""Workshop A: outcomes, probability and the complement."""

from sympy import Rational

from domino_course import diagrams
from domino_course.diagrams import blank
from domino_course.questions import slips
from domino_course.questions.asking import count, hundredths, probability
from domino_course.questions.wording import added, cancelled, in_paragraphs
from domino_lib.exercises import Chance, Mistake, Problem, define, require
from domino_lib.text import decimal, listed

DIE_EVENTS = {
    "an odd number": [1, 3, 5],
    "an even number": [2, 4, 6],
    "a multiple of 2": [2, 4, 6],
    "a multiple of 3": [3, 6],
    "a factor of 6": [1, 2, 3, 6],
    "a factor of 4": [1, 2, 4],
    "a factor of 5": [1, 5],
    "a factor of 9": [1, 3],
    "a factor of 10": [1, 2, 5],
    "a factor of 12": [1, 2, 3, 4, 6],
    "a factor of 20": [1, 2, 4, 5],
    "at least 3": [3, 4, 5, 6],
    "at least 5": [5, 6],
    "at most 2": [1, 2],
    "at most 4": [1, 2, 3, 4],
    "more than 4": [5, 6],
    "more than 1": [2, 3, 4, 5, 6],
    "more than 2": [3, 4, 5, 6],
    "less than 3": [1, 2],
    "less than 5": [1, 2, 3, 4],
    "less than 6": [1, 2, 3, 4, 5],
}
WORDS = (
    "STATISTICS", "PROBABILITY", "MATHEMATICS", "EXPERIMENT", "PERCENTAGE", "ARITHMETIC", "DIFFERENCE",
    "CALCULATOR", "PARALLEL", "ISOSCELES", "DENOMINATOR", "REFLECTION",
)  # fmt: skip


def not_taken_from_one(value: Rational) -> Mistake:
    reasoning = "That is the total of the probabilities that you know. Now take that total away from 1."
    return Mistake(value, "not taken from 1", reasoning)


@define("spinner-blanks", "A", "an event and its complement", size=range(7, 13), above=range(2, 10))
def spinner_blanks(size: int = 10, above: int = 7) -> Problem:
    wanted = size - above
    require(wanted >= 2)
    chance = Rational(wanted, size)
    return Problem(
        question=in_paragraphs(
            f"A fair spinner has equal parts, numbered 1 to {size}. You spin it once. Fill in the blanks.",
            f"$P(more than {above}) = [a]/[b]$",
            f"$P(not more than {above}) = [c]$",
        ),
        parts=[
            count(
                f"The number of outcomes that are more than {above}",
                wanted,
                Mistake(
                    wanted + 1,
                    "the boundary included",
                    f"“More than {above}” does not include {above} itself.",
                ),
                Mistake(above, "the complement", "That counts the outcomes that are not in the event."),
            ),
            count("The number of all the outcomes", size, slips.odds(above)),
            probability(
                "The probability of the complement",
                1 - chance,
                Mistake(
                    chance,
                    "the complement",
                    "That is the probability of the event itself. Take it away from 1.",
                ),
                Mistake(
                    Rational(above - 1, size),
                    "the boundary left out",
                    f"“Not more than {above}” includes {above} itself.",
                ),
            ),
        ],
        hints=[
            f"Write down the numbers from 1 to {size}. Circle those that are more than {above}.",
            "For (c), the probabilities of an event and its complement add up to 1.",
        ],
        solution=in_paragraphs(
            f"(a) The outcomes that are more than {above} are {listed(range(above + 1, size + 1))}. "
            f"There are {wanted} of them.",
            f"(b) There are {size} outcomes in all. So $P(more than {above}) = {wanted}/{size}$.",
            f"(c) $P(not more than {above}) = 1 − {wanted}/{size} = {cancelled(above, size)}$",
        ),
    )


@define("die-event", "A", "an event on one die", event=tuple(DIE_EVENTS))
def die_event(event: str = "a factor of 6") -> Problem:
    faces = DIE_EVENTS[event]
    chance = Rational(len(faces), 6)
    example = " (A factor divides a number exactly. For example, the factors of 15 are 1, 3, 5 and 15.)"
    meaning = example if "factor" in event else ""
    return Problem(
        question=f"You roll a fair die once. Find the probability that the score is {event}.{meaning}",
        picture=diagrams.dice([1, 2, 3, 4, 5, 6]),
        kind=Chance(),
        answer=chance,
        steps=[count(f"How many of the six scores are in the event “{event}”?", len(faces))],
        hints=[
            "Check each score from 1 to 6. Is it in the event?",
            "Divide the number of outcomes in the event by the number of all the outcomes.",
        ],
        solution=in_paragraphs(
            f"The outcomes in the event are {listed(faces)}. "
            f"That is {len(faces)} of the 6 equally likely outcomes.",
            f"The probability is ${cancelled(len(faces), 6)}$.",
        ),
    ).also_knowing(
        Mistake(
            Rational(1, 6),
            "one outcome only",
            "That is the probability of one score. This event has more than one outcome.",
        ),
        slips.opposite(1 - chance),
        Mistake(
            Rational(len(faces) + 1, 6),
            "one outcome too many",
            "That counts one outcome too many. Check each score against the words of the event.",
        ),
        Mistake(
            Rational(len(faces) - 1, 6),
            "one outcome too few",
            "That counts one outcome too few. Check each score, including 1 and 6.",
        ),
        Mistake(
            Rational(len(set(faces) - {1, 6}), 6),
            "the first and last outcomes missed",
            "That leaves out a score at one end, or at both ends. Check whether 1 and 6 are in the event.",
        ),
        slips.odds(Rational(len(faces), 6 - len(faces))),
    )


@define("letter-cards", "A", "cards with letters", word=WORDS, place=range(8))
def letter_cards(word: str = "STATISTICS", place: int = 0) -> Problem:
    letter, size = word[place], len(word)
    copies = word.count(letter)
    require(copies > 1)
    vowels = [each for each in word if each in "AEIOU"]
    others = size - len(vowels)
    return Problem(
        question=(
            f"Each letter of the word **{word}** is written on its own card. "
            "You take one of the cards at random."
        ),
        parts=[
            probability(
                f"Find the probability that the card shows the letter ${letter}$.",
                Rational(copies, size),
                Mistake(
                    Rational(1, size),
                    "one outcome only",
                    "That counts one card. The letter is on more than one card.",
                ),
                Mistake(
                    Rational(1, len(set(word))),
                    "different letters counted",
                    "That counts the different letters. "
                    "Some letters are more likely than others, so count the cards.",
                ),
                slips.odds(Rational(copies, size - copies)),
            ),
            probability(
                "The vowels are $A, E, I, O$ and $U$. "
                "Find the probability that the card does not show a vowel.",
                Rational(others, size),
                slips.opposite(Rational(len(vowels), size)),
                Mistake(
                    1 - Rational(len(set(vowels)), size),
                    "different letters counted",
                    "That counts each vowel only once. Count every card that shows a vowel.",
                ),
            ),
        ],
        hints=[
            "Each card is one outcome. Count the cards, including those with the same letter.",
            "For (b), find the probability of a vowel. Then take it away from 1.",
        ],
        solution=in_paragraphs(
            f"(a) There are {size} cards, and {copies} of them show that letter. "
            f"The probability is ${cancelled(copies, size)}$.",
            f"(b) There are {len(vowels)} cards with a vowel. "
            f"So $P(not a vowel) = 1 − {len(vowels)}/{size} = {cancelled(others, size)}$.",
        ),
    )


@define(
    "missing-probability",
    "A",
    "a missing probability",
    red=range(10, 45, 5),
    green=range(5, 35, 5),
    yellow=range(10, 35, 5),
)
def missing_probability(red: int = 35, green: int = 10, yellow: int = 30) -> Problem:
    require(red + green + yellow < 100)
    p_red, p_green, p_yellow = hundredths(red, green, yellow)
    known = p_red + p_green + p_yellow
    blue = 1 - known
    terms = [decimal(p_red), decimal(p_green), decimal(p_yellow)]
    return Problem(
        question=(
            "A bag has only red, blue, green and yellow counters. One counter is taken at random. "
            "The table shows the probability of each colour."
        ),
        picture=diagrams.table(
            {
                "Colour": ["Red", "Blue", "Green", "Yellow"],
                "Probability": [terms[0], blank("a"), *terms[1:]],
            }
        ),
        parts=[
            probability(
                "Find the probability that the counter is blue.",
                blue,
                not_taken_from_one(known),
                Mistake(
                    Rational(1, 4),
                    "colours taken as equally likely",
                    "There are four colours, but they are not equally likely. Use the table.",
                ),
            ),
            probability(
                "Find the probability that the counter is red or blue.",
                p_red + blue,
                Mistake(
                    p_red * blue,
                    "multiplied for added",
                    "That multiplies the probabilities. "
                    "Both colours are in the event, so add their probabilities.",
                ),
                slips.opposite(p_green + p_yellow),
            ),
        ],
        hints=[
            "The probabilities of all four colours add up to 1.",
            "For (b), add the probabilities of the two colours.",
        ],
        solution=in_paragraphs(
            f"(a) The other three colours have ${added(terms)} = {decimal(known)}$.",
            f"So $P(blue) = 1 − {decimal(known)} = {decimal(blue)}$.",
            f"(b) $P(red or blue) = {terms[0]} + {decimal(blue)} = {decimal(p_red + blue)}$",
        ),
    )


@define("two-spinner-total", "A", "a grid of totals", across=(3, 4), down=(3, 4, 5, 6), total=range(4, 9))
def two_spinner_total(across: int = 3, down: int = 4, total: int = 5) -> Problem:
    squares = across * down
    ways = sum(1 <= total - first <= down for first in range(1, across + 1))
    require(ways > 1)
    grid: dict[str, dict[str, object]] = {
        str(second): {str(first): first + second for first in range(1, across + 1)}
        for second in range(1, down + 1)
    }
    grid[str(down - 1)][str(across)] = blank("a")
    hidden = across + down - 1
    return Problem(
        question=(
            f"One fair spinner is numbered 1 to {across}. Another is numbered 1 to {down}. "
            "You spin both, and add the two numbers. The grid shows the totals."
        ),
        picture=diagrams.two_way_table(grid, totals=False),
        parts=[
            count(
                "The missing total",
                hidden,
                Mistake(
                    across * (down - 1),
                    "multiplied for added",
                    "That multiplies the two numbers. The grid shows their total.",
                ),
            ),
            count(
                "How many equally likely outcomes are there?",
                squares,
                Mistake(
                    across + down,
                    "choices added",
                    "That adds the sizes of the spinners. "
                    "Each total in the grid is one outcome, so count them all.",
                ),
                slips.equally_likely(across + down - 1),
            ),
            probability(
                f"Find the probability that the total is {total}.",
                Rational(ways, squares),
                slips.equally_likely(Rational(1, across + down - 1)),
                Mistake(
                    Rational(1, squares),
                    "one outcome only",
                    "That counts one square of the grid. More than one square has this total.",
                ),
                slips.odds(Rational(ways, squares - ways)),
                Mistake(
                    Rational(total, squares),
                    "the total taken for a count",
                    f"That puts the total {total} in the numerator. Count the squares that show {total}.",
                ),
            ),
        ],
        hints=[
            "Each square shows the number at the top plus the number at the side.",
            f"For (c), count the squares with a total of {total}. "
            "Do not count the numbers at the top or the side.",
        ],
        solution=in_paragraphs(
            f"(a) The missing total is ${across} + {down - 1} = {hidden}$.",
            f"(b) The grid has ${across} × {down} = {squares}$ squares. Each square is one outcome.",
            f"(c) A total of {total} is in {ways} squares. Its probability is ${cancelled(ways, squares)}$.",
        ),
    )


@define(
    "two-unknowns",
    "A",
    "two unknown probabilities",
    red=range(10, 45, 5),
    blue=range(10, 45, 5),
    times=(2, 3, 4),
)
def two_unknowns(red: int = 15, blue: int = 25, times: int = 3) -> Problem:
    require((100 - red - blue) % (times + 1) == 0)
    p_red, p_blue = hundredths(red, blue)
    rest = 1 - p_red - p_blue
    x = rest / (times + 1)
    often = "twice" if times == 2 else f"{times} times"
    return Problem(
        question=(
            "A spinner lands on red, blue, green or yellow. The table shows two of the probabilities. "
            f"Yellow is {often} as likely as green."
        ),
        picture=diagrams.table(
            {
                "Colour": ["Red", "Blue", "Green", "Yellow"],
                "Probability": [decimal(p_red), decimal(p_blue), blank("a"), blank("b")],
            }
        ),
        parts=[
            probability(
                "Find the probability of green.",
                x,
                Mistake(
                    rest / times,
                    "one part forgotten",
                    f"That divides by {times}. Green has $x$ and yellow has ${times}x$, "
                    f"so together they have ${times + 1}x$.",
                ),
                Mistake(
                    rest / 2,
                    "shared equally",
                    "That gives green and yellow the same probability. Yellow is more likely.",
                ),
                Mistake(
                    rest,
                    "both colours together",
                    "That is the probability of green and yellow together. Now share it between them.",
                ),
                Mistake(
                    times * x,
                    "the colours swapped",
                    "That is the probability of yellow. Green is the less likely colour.",
                ),
            ),
            probability(
                "Find the probability of yellow.",
                times * x,
                Mistake(
                    x,
                    "the colours swapped",
                    "That is the probability of green. Yellow is the more likely colour.",
                ),
                Mistake(
                    rest, "both colours together", "That is the probability of green and yellow together."
                ),
            ),
        ],
        hints=[
            "All four probabilities add up to 1. How much is left for green and yellow?",
            f"Call the probability of green $x$. Then yellow has ${times}x$.",
        ],
        solution=in_paragraphs(
            f"Green and yellow together have $1 − {decimal(p_red)} − {decimal(p_blue)} = {decimal(rest)}$.",
            "Call the probability of green $x$. "
            f"Then yellow has ${times}x$, so ${times + 1}x = {decimal(rest)}$.",
            f"(a) $P(green) = {decimal(rest)} ÷ {times + 1} = {decimal(x)}$",
            f"(b) $P(yellow) = {times} × {decimal(x)} = {decimal(times * x)}$",
        ),
    )
