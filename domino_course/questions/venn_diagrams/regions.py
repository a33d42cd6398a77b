"""Workshop B: the regions of a Venn diagram, and the addition rule."""

from sympy import Rational

from domino_course import diagrams
from domino_course.diagrams import blank
from domino_course.questions import slips
from domino_course.questions.asking import choice, count, hundredths, probability
from domino_course.questions.wording import added, cancelled, in_paragraphs
from domino_lib import pictures as draw
from domino_lib.exercises import Choice, Count, Mistake, Problem, define, require
from domino_lib.text import decimal, listed

# Each event, with its regions and its meaning.
EVENTS = {
    "A ∩ B": (["AB"], "in both $A$ and $B$"),
    "A ∪ B": (["A", "AB", "B"], "in $A$ or in $B$, or in both"),
    "A′": (["B", ""], "not in $A$"),
    "B′": (["A", ""], "not in $B$"),
    "A ∩ B′": (["A"], "in $A$, and not in $B$"),
    "A′ ∩ B": (["B"], "in $B$, and not in $A$"),
    "(A ∪ B)′": ([""], "in neither $A$ nor $B$"),
}


def overlap_kept(value: object) -> Mistake:
    return Mistake(
        value,
        "the overlap not taken away",
        "That is the total for the whole loop, which includes the overlap. Take the overlap away.",
    )


def overlap_left_out(value: object) -> Mistake:
    return Mistake(
        value,
        "the overlap left out",
        "That leaves out the overlap. “Or” includes everything that is in both sets.",
    )


def overlap_removed_twice(value: object) -> Mistake:
    return Mistake(
        value,
        "the overlap taken away twice",
        "That takes away both totals, so the overlap is taken away twice. Find the union first.",
    )


@define(
    "venn-blanks",
    "B",
    "filling in a Venn diagram",
    people=(32, 36, 40),
    cats=range(12, 20),
    dogs=range(10, 18),
    both=range(3, 9),
)
def venn_blanks(people: int = 32, cats: int = 15, dogs: int = 13, both: int = 4) -> Problem:
    inside = cats + dogs - both
    require(cats + dogs <= people)
    return Problem(
        question=(
            f"In a group of {people} people, {cats} have a cat and {dogs} have a dog. "
            f"These totals include {both} people who have both. Fill in the Venn diagram."
        ),
        picture=diagrams.venn_diagram(
            {"C": "Cat", "D": "Dog"},
            {
                "CD": blank("a"),
                "C": blank("b"),
                "D": blank("c"),
                "": blank("d"),
            },
        ),
        parts=[
            count(
                "Both a cat and a dog",
                both,
                Mistake(
                    cats + dogs,
                    "the totals added",
                    "That adds the two totals. The overlap has only the people who have both.",
                ),
            ),
            count("Only a cat", cats - both, overlap_kept(cats)),
            count("Only a dog", dogs - both, overlap_kept(dogs)),
            count(
                "Neither",
                people - inside,
                overlap_removed_twice(people - cats - dogs),
                Mistake(
                    inside,
                    "the complement",
                    "That is the number inside the loops. Take it away from the number of people.",
                ),
                Mistake(
                    people - cats - dogs - both,
                    "the overlap counted three times",
                    "That takes away all three numbers. "
                    "The two totals already include the people who have both.",
                ),
            ),
        ],
        hints=[
            "Start with the overlap. Then take the overlap away from each total.",
            "The four regions add up to the number of people.",
        ],
        solution=in_paragraphs(
            f"(a) Write {both} in the overlap.",
            f"(b) ${cats} − {both} = {cats - both}$ have only a cat.",
            f"(c) ${dogs} − {both} = {dogs - both}$ have only a dog.",
            f"(d) There are ${cats - both} + {both} + {dogs - both} = {inside}$ inside the loops. "
            f"So ${people} − {inside} = {people - inside}$ have neither.",
        ),
    )


@define(
    "read-a-venn",
    "B",
    "reading a Venn diagram",
    art=range(6, 15),
    both=range(2, 8),
    biology=range(5, 13),
    neither=range(3, 10),
)
def read_a_venn(art: int = 11, both: int = 4, biology: int = 8, neither: int = 9) -> Problem:
    union = art + both + biology
    total = union + neither
    return Problem(
        question=(
            "The Venn diagram shows how many students study art, $A$, and biology, $B$. "
            "One of the students is chosen at random."
        ),
        picture=diagrams.venn_diagram(
            {"A": "Art", "B": "Biology"}, {"A": art, "AB": both, "B": biology, "": neither}
        ),
        parts=[
            probability(
                "Find $P(A ∩ B)$.",
                Rational(both, total),
                Mistake(
                    Rational(union, total),
                    "union and intersection swapped",
                    "That is the union. The sign $∩$ means “and”, so use only the overlap.",
                ),
                Mistake(
                    Rational(both, union),
                    "the outside forgotten",
                    "The total must include the students outside both loops.",
                ),
            ),
            probability(
                "Find $P(A ∪ B)$.",
                Rational(union, total),
                overlap_left_out(Rational(art + biology, total)),
                Mistake(
                    Rational(both, total),
                    "union and intersection swapped",
                    "That is the intersection. The sign $∪$ means “or”, so use everything inside the loops.",
                ),
                slips.shared_twice(Rational(union + both, total)),
            ),
            probability(
                "Find $P(A′)$.",
                Rational(biology + neither, total),
                slips.opposite(Rational(art + both, total)),
                Mistake(
                    Rational(biology, total),
                    "the outside forgotten",
                    "The students outside both loops are also not in $A$.",
                ),
                Mistake(
                    Rational(total - art, total),
                    "the overlap included",
                    "The students in the overlap study art, so they are not in $A′$.",
                ),
                Mistake(
                    Rational(neither, total),
                    "the outside only",
                    "The students who study only biology are also not in $A$.",
                ),
            ),
        ],
        hints=[
            "Add all four regions to find the number of students.",
            "The sign $∩$ means “and”, and $∪$ means “or”. The set $A′$ is everything outside the loop $A$.",
        ],
        solution=in_paragraphs(
            f"There are ${added([art, both, biology, neither])} = {total}$ students.",
            f"(a) The overlap has {both} students. So $P(A ∩ B) = {cancelled(both, total)}$.",
            f"(b) The loops have ${added([art, both, biology])} = {union}$ students. "
            f"So $P(A ∪ B) = {cancelled(union, total)}$.",
            f"(c) Outside $A$ there are ${biology} + {neither} = {biology + neither}$ students. "
            f"So $P(A′) = {cancelled(biology + neither, total)}$.",
        ),
    )


@define("name-the-region", "B", "set notation", event=tuple(EVENTS))
def name_the_region(event: str = "A′ ∩ B") -> Problem:
    regions, meaning = EVENTS[event]
    return Problem(
        question="Which set is shaded in the Venn diagram?",
        picture=diagrams.venn_diagram({"A": "Art", "B": "Biology"}, shade=regions),
        kind=Choice(*EVENTS),
        answer=event,
        mistakes=[
            Mistake(
                other,
                "another region",
                f"That set is everything that is {words}. Compare it with the shading.",
            )
            for other, (_, words) in EVENTS.items()
            if other != event
        ],
        hints=[
            "Say in words what is shaded. Is it inside $A$? Is it inside $B$?",
            "The sign $∩$ means “and”, and $∪$ means “or”. The set $A′$ means “not $A$”.",
        ],
        solution=f"The shading covers everything that is {meaning}. That is ${event}$.",
    )


@define("tiles-in-either", "B", "tiles in either of two sets", shown=range(7), weight=range(4, 9))
def tiles_in_either(shown: int = 4, weight: int = 6) -> Problem:
    weighing = [(weight - low, low) for low in range(weight // 2 + 1) if weight - low <= 6]
    shared = [tile for tile in weighing if shown in tile]
    require(shared)
    size = len(weighing)
    union = 7 + size - 1
    return Problem(
        question=(
            f"A box has 28 tiles. Set $A$ is the 7 tiles that show the number {shown}. "
            f"Set $B$ is the tiles with a total of exactly {weight} pips."
        ),
        picture=draw.triangle(),
        parts=[
            count(
                "How many tiles are in $A ∪ B$?",
                union,
                slips.shared_twice(7 + size),
                overlap_left_out(union - 1),
                Mistake(
                    1, "union and intersection swapped", "That is the intersection. The sign $∪$ means “or”."
                ),
            ),
            probability(
                "You take one tile at random. Find the probability that it is in neither set.",
                Rational(28 - union, 28),
                overlap_removed_twice(Rational(21 - size, 28)),
                slips.opposite(Rational(union, 28)),
                Mistake(
                    Rational(27, 28),
                    "“not both” for “neither”",
                    "That takes away only the overlap. Take away every tile that is in either set.",
                ),
            ),
        ],
        hints=[
            f"List the tiles with {weight} pips. Do any of them show the number {shown}?",
            "Add the sizes of the two sets, and take away the overlap. The other tiles are in neither set.",
        ],
        solution=in_paragraphs(
            f"Set $B$ has {size} tiles: {listed(f'{high}-{low}' for high, low in weighing)}. "
            f"Only the {shared[0][0]}-{shared[0][1]} is also in $A$.",
            f"(a) The union has $7 + {size} − 1 = {union}$ tiles.",
            f"(b) There are $28 − {union} = {28 - union}$ tiles in neither set. "
            f"The probability is ${cancelled(28 - union, 28)}$.",
        ),
    )


@define(
    "addition-rule",
    "B",
    "the addition rule",
    first=range(30, 60, 5),
    second=range(25, 50, 5),
    both=(0, 0, 10, 15, 20),
)
def addition_rule(first: int = 45, second: int = 35, both: int = 15) -> Problem:
    a, b, overlap = hundredths(first, second, both)
    union = a + b - overlap
    require(union < 1)
    return Problem(
        question=(
            f"For two events, $P(A) = {decimal(a)}$, "
            f"$P(B) = {decimal(b)}$ and $P(A ∩ B) = {decimal(overlap)}$."
        ),
        parts=[
            probability(
                "Find $P(A ∪ B)$.",
                union,
                Mistake(
                    a * b,
                    "multiplied for added",
                    "That multiplies the probabilities. For “or”, add them, and take away the overlap.",
                ),
                slips.shared_twice(a + b),
                overlap_left_out(union - overlap),
                Mistake(
                    a + b + overlap,
                    "the overlap added",
                    "That adds the overlap. It has already been counted twice, so take it away.",
                ),
            ),
            probability(
                "Find the probability that neither event happens.",
                1 - union,
                slips.opposite(union),
                overlap_removed_twice(1 - a - b),
                Mistake(
                    1 - overlap,
                    "“not both” for “neither”",
                    "That takes away only the overlap. Take away the whole union.",
                ),
            ),
            choice(
                "Are $A$ and $B$ mutually exclusive?",
                Choice(
                    "yes", "no", synonyms={"yes": ["mutually exclusive"], "no": ["not mutually exclusive"]}
                ),
                "no" if both else "yes",
                "the overlap not checked",
                "Mutually exclusive events cannot both happen. Look at $P(A ∩ B)$.",
            ),
        ],
        hints=[
            "The addition rule is $P(A ∪ B) = P(A) + P(B) − P(A ∩ B)$.",
            "“Neither” is the complement of the union. Mutually exclusive events have no overlap.",
        ],
        solution=in_paragraphs(
            f"(a) $P(A ∪ B) = {decimal(a)} + {decimal(b)} − {decimal(overlap)} = {decimal(union)}$",
            f"(b) $P(neither) = 1 − {decimal(union)} = {decimal(1 - union)}$",
            "(c) No. $P(A ∩ B)$ is not 0, so the events can both happen."
            if both
            else "(c) Yes. $P(A ∩ B) = 0$, so the events cannot both happen.",
        ),
    )


@define(
    "find-the-overlap",
    "B",
    "finding the overlap",
    people=(50, 60),
    tea=range(30, 40),
    coffee=range(24, 34),
    neither=range(4, 12),
)
def find_the_overlap(people: int = 50, tea: int = 31, coffee: int = 26, neither: int = 6) -> Problem:
    inside = people - neither
    both = tea + coffee - inside
    require(2 < both < coffee and tea + coffee > people)
    return Problem(
        question=(
            f"In a survey of {people} people, {tea} like tea and {coffee} like coffee. "
            f"There are {neither} people who like neither drink. How many people like both drinks?"
        ),
        kind=Count(),
        answer=both,
        steps=[
            count("How many people like at least one of the drinks?", inside),
            count("Add the total for tea and the total for coffee. What do you get?", tea + coffee),
        ],
        hints=[
            "Draw a Venn diagram. How many people are inside the loops?",
            "Add the two totals. The result is too big, because the overlap is counted twice.",
        ],
        solution=in_paragraphs(
            f"There are ${people} − {neither} = {inside}$ people inside the loops.",
            f"The two totals add up to ${tea} + {coffee} = {tea + coffee}$. This counts the overlap twice.",
            f"So ${tea + coffee} − {inside} = {both}$ people like both drinks.",
        ),
    ).also_knowing(
        Mistake(
            tea + coffee - people,
            "the outside forgotten",
            "That puts everyone inside the loops. First take away the people who like neither drink.",
        ),
        Mistake(
            inside,
            "union and intersection swapped",
            "That is the number who like at least one drink. The question asks for the overlap.",
        ),
        Mistake(tea - both, "one set only", "That is the number who like only tea."),
        Mistake(coffee - both, "one set only", "That is the number who like only coffee."),
        Mistake(
            tea - coffee,
            "the totals subtracted",
            "That is the difference between the totals. Compare their sum with the number inside the loops.",
        ),
    )
