"""Workshop B: two-way tables, probability given an event, and independence."""

from sympy import Rational

from domino_course import diagrams
from domino_course.diagrams import blank
from domino_course.questions import slips
from domino_course.questions.asking import choice, count, probability
from domino_course.questions.wording import cancelled, in_paragraphs
from domino_lib.exercises import Chance, Choice, Mistake, Problem, define, require


def everyone_counted(value: Rational) -> Mistake:
    return Mistake(
        value,
        "“and” for “given”",
        "That divides by the total of everyone. Divide by the number in the group that you are given.",
    )


def wrong_line(value: int) -> Mistake:
    return Mistake(
        value,
        "the wrong total",
        "That subtracts from the wrong total. Use a total in the same row or column as the blank.",
    )


@define(
    "table-blanks",
    "B",
    "filling in a two-way table",
    people=(60, 70, 80),
    adults=range(32, 42),
    swim=range(10, 19),
    children_swim=range(8, 17),
)
def table_blanks(people: int = 60, adults: int = 36, swim: int = 15, children_swim: int = 14) -> Problem:
    children, swimmers = people - adults, swim + children_swim
    children_run = children - children_swim
    return Problem(
        question=(
            f"Each of {people} people at a sports centre chooses one activity: swimming or running. "
            "Fill in the two-way table."
        ),
        picture=diagrams.two_way_table(
            {
                "Adult": {"Swim": swim, "Run": blank("a"), "Total": adults},
                "Child": {
                    "Swim": blank("c"),
                    "Run": blank("d"),
                    "Total": blank("b"),
                },
                "Total": {"Swim": swimmers, "Run": people - swimmers, "Total": people},
            }
        ),
        parts=[
            count(
                "Adults who run",
                adults - swim,
                Mistake(
                    adults + swim,
                    "added for subtracted",
                    "That adds a number to its total. Take the number away from the total.",
                ),
                wrong_line(people - swim),
            ),
            count("All the children", children, wrong_line(people - swimmers)),
            count(
                "Children who swim",
                children_swim,
                Mistake(
                    swimmers + swim,
                    "added for subtracted",
                    "That adds a number to its total. Take the number away from the total.",
                ),
            ),
            count("Children who run", children_run, wrong_line(people - children_swim)),
            probability(
                "One of the children is chosen at random. Find the probability that this child swims.",
                Rational(children_swim, children),
                everyone_counted(Rational(children_swim, people)),
                slips.reversed_condition(Rational(children_swim, swimmers), "a swimmer is a child"),
            ),
        ],
        hints=[
            "Find a row or a column with only one blank. Take the other number away from the total.",
            "For (e), use only the row for children.",
        ],
        solution=in_paragraphs(
            f"(a) ${adults} − {swim} = {adults - swim}$ adults run.",
            f"(b) There are ${people} − {adults} = {children}$ children.",
            f"(c) ${swimmers} − {swim} = {children_swim}$ children swim.",
            f"(d) ${children} − {children_swim} = {children_run}$ children run.",
            f"(e) Of the {children} children, {children_swim} swim. "
            f"The probability is ${cancelled(children_swim, children)}$.",
        ),
    )


@define(
    "read-a-table",
    "B",
    "reading a two-way table",
    small_tea=range(8, 16),
    large_tea=range(4, 12),
    small_coffee=range(10, 20),
    large_coffee=range(12, 22),
)
def read_a_table(
    small_tea: int = 13, large_tea: int = 7, small_coffee: int = 12, large_coffee: int = 18
) -> Problem:
    teas, large = small_tea + large_tea, large_tea + large_coffee
    total = teas + small_coffee + large_coffee
    part_of_table = "That divides by the total of one row or column. The drink is chosen from all the drinks."
    return Problem(
        question=(
            "The table shows the drinks that a café sold one morning. One of the drinks is chosen at random."
        ),
        picture=diagrams.two_way_table(
            {
                "Tea": {"Small": small_tea, "Large": large_tea},
                "Coffee": {"Small": small_coffee, "Large": large_coffee},
            }
        ),
        parts=[
            probability(
                "Find the probability that it is a large tea.",
                Rational(large_tea, total),
                Mistake(Rational(large_tea, teas), "the wrong total", part_of_table),
                Mistake(Rational(large_tea, large), "the wrong total", part_of_table),
                Mistake(
                    Rational(teas + large_coffee, total),
                    "“or” for “and”",
                    "That counts every drink that is large or is a tea. Count only those that are both.",
                ),
            ),
            probability(
                "Find the probability that it is a tea.",
                Rational(teas, total),
                Mistake(
                    Rational(small_tea, total),
                    "one square only",
                    "That counts only the small teas. Use the total of the row.",
                ),
                slips.odds(Rational(teas, total - teas)),
                slips.opposite(Rational(total - teas, total)),
            ),
        ],
        hints=[
            "The total of all the drinks is in the corner. It is the denominator for both parts.",
            "For (a), use one square. For (b), use the total of a row.",
        ],
        solution=in_paragraphs(
            f"(a) Of the {total} drinks, {large_tea} are large teas. "
            f"The probability is ${cancelled(large_tea, total)}$.",
            f"(b) Of the {total} drinks, {teas} are teas. The probability is ${cancelled(teas, total)}$.",
        ),
    )


@define(
    "given-from-table",
    "B",
    "“given”, from a table",
    bus_late=range(5, 13),
    bus_on_time=range(14, 26),
    train_late=range(3, 10),
    train_on_time=range(24, 36),
)
def given_from_table(
    bus_late: int = 9, bus_on_time: int = 21, train_late: int = 6, train_on_time: int = 34
) -> Problem:
    buses, late = bus_late + bus_on_time, bus_late + train_late
    total = buses + train_late + train_on_time
    return Problem(
        question=f"The table shows {total} journeys to work. One of the journeys is chosen at random.",
        picture=diagrams.two_way_table(
            {
                "Bus": {"Late": bus_late, "On time": bus_on_time},
                "Train": {"Late": train_late, "On time": train_on_time},
            }
        ),
        parts=[
            probability(
                "Find $P(late | bus)$.",
                Rational(bus_late, buses),
                slips.reversed_condition(Rational(bus_late, late), "a late journey was by bus"),
                everyone_counted(Rational(bus_late, total)),
                slips.evidence_ignored(Rational(late, total)),
                slips.odds(Rational(bus_late, bus_on_time)),
            ),
            probability(
                "Find $P(bus | late)$.",
                Rational(bus_late, late),
                slips.reversed_condition(Rational(bus_late, buses), "a journey by bus was late"),
                everyone_counted(Rational(bus_late, total)),
                slips.evidence_ignored(Rational(buses, total)),
                slips.odds(Rational(bus_late, train_late)),
            ),
        ],
        hints=[
            "Read the upright line as “given”. You know that the event after the line has happened.",
            "For (a), use only the row “Bus”. For (b), use only the column “Late”.",
        ],
        solution=in_paragraphs(
            f"(a) There are {buses} journeys by bus, and {bus_late} of them were late. "
            f"So $P(late | bus) = {cancelled(bus_late, buses)}$.",
            f"(b) There are {late} late journeys, and {bus_late} of them were by bus. "
            f"So $P(bus | late) = {cancelled(bus_late, late)}$.",
        ),
    )


@define(
    "given-from-venn",
    "B",
    "“given”, from a Venn diagram",
    guitar=range(8, 16),
    both=range(3, 8),
    piano=range(6, 14),
    neither=range(10, 20),
)
def given_from_venn(guitar: int = 13, both: int = 6, piano: int = 9, neither: int = 12) -> Problem:
    require(guitar != piano)
    total, pianists = guitar + both + piano + neither, both + piano
    return Problem(
        question=(
            "The Venn diagram shows how many students play the guitar and the piano. "
            "A student is chosen at random. "
            "Given that this student plays the piano, find the probability that they play the guitar."
        ),
        picture=diagrams.venn_diagram(
            {"G": "Guitar", "P": "Piano"}, {"G": guitar, "GP": both, "P": piano, "": neither}
        ),
        kind=Chance(),
        answer=Rational(both, pianists),
        steps=[
            count("How many students play the piano?", pianists),
            count("How many of those students also play the guitar?", both),
        ],
        hints=[
            "Look only inside the loop for the piano. That loop has two regions.",
            "Divide the number in the overlap by the number in that loop.",
        ],
        solution=in_paragraphs(
            f"There are ${both} + {piano} = {pianists}$ students who play the piano. "
            f"Of these, {both} play the guitar.",
            f"So $P(guitar | piano) = {cancelled(both, pianists)}$.",
        ),
    ).also_knowing(
        everyone_counted(Rational(both, total)),
        slips.reversed_condition(
            Rational(both, both + guitar), "a student who plays the guitar also plays the piano"
        ),
        Mistake(
            Rational(both, piano),
            "the overlap left out",
            "That divides by the number who play only the piano. "
            "The students in the overlap play the piano too.",
        ),
        slips.evidence_ignored(Rational(guitar + both, total)),
        slips.opposite(Rational(piano, pianists)),
    )


@define(
    "test-independence",
    "B",
    "testing for independence",
    young=(20, 30, 40),
    old=(50, 60, 70),
    tenths=(2, 3, 4, 6),
    extra=(0, 0, 0, -3, 4, 6),
)
def independence_from_table(young: int = 30, old: int = 50, tenths: int = 4, extra: int = 0) -> Problem:
    young_cycle, old_cycle = young * tenths // 10 + extra, old * tenths // 10 - extra
    cycle, total = young_cycle + old_cycle, young + old
    overall, given = Rational(cycle, total), Rational(young_cycle, young)
    return Problem(
        question=(
            f"The table shows how {total} workers travel. One worker is chosen at random. "
            "Event $A$ is “the worker cycles”. Event $B$ is “the worker is under 30”."
        ),
        picture=diagrams.two_way_table(
            {
                "Under 30": {"Cycles": young_cycle, "Drives": young - young_cycle},
                "30 or over": {"Cycles": old_cycle, "Drives": old - old_cycle},
            }
        ),
        parts=[
            probability(
                "Find $P(A)$.",
                overall,
                Mistake(
                    Rational(young_cycle, total),
                    "one square only",
                    "That counts only the workers under 30 who cycle. Use the total of the column.",
                ),
                slips.odds(Rational(cycle, total - cycle)),
            ),
            probability(
                "Find $P(A | B)$.",
                given,
                everyone_counted(Rational(young_cycle, total)),
                slips.reversed_condition(Rational(young_cycle, cycle), "a worker who cycles is under 30"),
            ),
            choice(
                "Are $A$ and $B$ independent?",
                Choice(
                    "yes", "no", synonyms={"yes": ["independent"], "no": ["not independent", "dependent"]}
                ),
                "no" if extra else "yes",
                "the probabilities not compared",
                "Write your answers to (a) and (b) as decimals. "
                "The events are independent only if those are equal.",
            ),
        ],
        hints=[
            "For (a), use all the workers. For (b), use only the workers under 30.",
            "The events are independent if $P(A | B) = P(A)$.",
        ],
        solution=in_paragraphs(
            f"(a) $P(A) = {cancelled(cycle, total)}$",
            f"(b) $P(A | B) = {cancelled(young_cycle, young)}$",
            "(c) No. The two probabilities are different, so the events are not independent."
            if extra
            else "(c) Yes. The two probabilities are equal, so the events are independent.",
        ),
    )
