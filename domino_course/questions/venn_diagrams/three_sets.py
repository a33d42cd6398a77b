"""Workshop B: a Venn diagram with three sets."""

from sympy import Rational

from domino_course import diagrams
from domino_course.diagrams import blank
from domino_course.questions.asking import count, probability
from domino_course.questions.venn_diagrams.regions import overlap_kept
from domino_course.questions.wording import added, cancelled, in_paragraphs
from domino_lib.exercises import Mistake, Problem, define


@define(
    "three-sets",
    "B",
    "a Venn diagram with three sets",
    optional=True,
    middle=range(2, 6),
    pair=range(3, 8),
    french=range(8, 15),
    outside=range(4, 10),
)
def three_sets(middle: int = 3, pair: int = 5, french: int = 12, outside: int = 8) -> Problem:
    given = {"FS": 4, "GS": 2, "G": 7, "S": 9}
    inside = middle + pair + french + sum(given.values())
    total, all_french, one = (
        inside + outside,
        french + pair + middle + given["FS"],
        french + given["G"] + given["S"],
    )
    return Problem(
        question=(
            f"The Venn diagram is for {total} students. "
            f"In all, {all_french} study French, and {pair + middle} study both French and German. "
            f"These totals include {middle} students who study all three languages. Fill in the blanks."
        ),
        picture=diagrams.venn_diagram(
            {"F": "French", "G": "German", "S": "Spanish"},
            {
                **given,
                "FGS": middle,
                "FG": blank("a"),
                "F": blank("b"),
                "": blank("c"),
            },
        ),
        parts=[
            count(
                "French and German, but not Spanish",
                pair,
                Mistake(
                    pair + middle,
                    "the middle not taken away",
                    "That includes the students who study all three languages. Take them away.",
                ),
            ),
            count(
                "Only French",
                french,
                overlap_kept(all_french),
                Mistake(
                    french - middle,
                    "the middle taken away twice",
                    "That takes away the middle region twice. Take away each region of the French loop once.",
                ),
                Mistake(
                    french + middle,
                    "the middle not taken away",
                    "That includes the students who study all three languages. Take them away.",
                ),
            ),
            count(
                "None of the three",
                outside,
                Mistake(
                    inside,
                    "the complement",
                    "That is the number inside the loops. Take it away from the number of students.",
                ),
            ),
            probability(
                "A student is chosen at random. "
                "Find the probability that this student studies exactly one of the languages.",
                Rational(one, total),
                Mistake(
                    Rational(inside, total),
                    "“at least” for “exactly”",
                    "That includes the overlaps. Use only the regions that are in one loop.",
                ),
                Mistake(
                    Rational(one, inside),
                    "the outside forgotten",
                    "The total must include the students outside the loops.",
                ),
            ),
        ],
        hints=[
            "Start in the middle, and work outwards.",
            f"The four regions of the French loop add up to {all_french}. "
            f"All eight regions add up to {total}.",
        ],
        solution=in_paragraphs(
            "(a) Start with those who study French and German. Take away those who study all three: "
            f"${pair + middle} − {middle} = {pair}$.",
            "(b) Start with all who study French. Take away the other three regions of that loop: "
            f"${all_french} − {pair} − {middle} − {given['FS']} = {french}$.",
            f"(c) The seven regions inside the loops add up to {inside}. "
            f"So ${total} − {inside} = {outside}$ students are outside.",
            f"(d) ${added([french, given['G'], given['S']])} = {one}$ students study exactly one language. "
            f"The probability is ${cancelled(one, total)}$.",
        ),
    )
