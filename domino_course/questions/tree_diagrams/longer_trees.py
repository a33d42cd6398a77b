"""Workshop C: “at least one”, stages that depend on each other, and three stages."""

from sympy import Rational

from domino_course import diagrams
from domino_course.diagrams import blank
from domino_course.questions import slips
from domino_course.questions.asking import count, hundredths, probability
from domino_course.questions.wording import cancelled, in_paragraphs
from domino_lib.exercises import Chance, Count, Mistake, Problem, define, require
from domino_lib.text import decimal


def first_stage_ignored(value: Rational) -> Mistake:
    return Mistake(
        value,
        "the first stage ignored",
        "That adds the second branches only. First multiply along each whole path, and then add.",
    )


@define(
    "weather-blanks",
    "C",
    "a second stage that depends on the first",
    wind=(20, 40, 60, 70),
    if_windy=(30, 60, 70, 80),
    if_calm=(5, 10, 20),
)
def weather_blanks(wind: int = 20, if_windy: int = 70, if_calm: int = 10) -> Problem:
    windy, late_windy, late_calm = hundredths(wind, if_windy, if_calm)
    first, second = windy * late_windy, (1 - windy) * late_calm
    return Problem(
        question=(
            f"The probability of a windy day is {decimal(windy)}. "
            f"On a windy day, a boat is late with probability {decimal(late_windy)}. "
            f"On a calm day, it is late with probability {decimal(late_calm)}. Fill in the tree diagram."
        ),
        picture=diagrams.probability_tree(
            {
                "Windy": (decimal(windy), {"Late": decimal(late_windy), "On time": blank("b")}),
                "Calm": (
                    blank("a"),
                    {"Late": blank("c"), "On time": decimal(1 - late_calm)},
                ),
            },
            stages=("Weather", "Boat"),
        ),
        parts=[
            probability("Calm", 1 - windy, slips.opposite(windy)),
            probability(
                "On time, on a windy day",
                1 - late_windy,
                Mistake(
                    windy * (1 - late_windy),
                    "a path for a branch",
                    "That is the probability of the whole path. Write only the probability for this branch.",
                ),
                slips.opposite(late_windy),
            ),
            probability(
                "Late, on a calm day",
                late_calm,
                Mistake(
                    late_windy,
                    "the other branch copied",
                    "That is for a windy day. A calm day has its own probability.",
                ),
                Mistake(
                    second,
                    "a path for a branch",
                    "That is the probability of the whole path. Write only the probability for this branch.",
                ),
            ),
            probability(
                "Find the probability that the boat is late.",
                first + second,
                first_stage_ignored(late_windy + late_calm),
                slips.one_path(first),
                slips.one_path(second),
            ),
        ],
        hints=[
            "Branches that start at the same point add up to 1.",
            "For (d), two paths end in “Late”. Multiply along each path, and then add.",
        ],
        solution=in_paragraphs(
            "Branches that start at the same point add up to 1.",
            f"(a) $P(calm) = 1 − {decimal(windy)} = {decimal(1 - windy)}$",
            f"(b) On a windy day, $P(on time) = 1 − {decimal(late_windy)} = {decimal(1 - late_windy)}$.",
            f"(c) The question gives this probability. It is {decimal(late_calm)}.",
            f"(d) $P(windy and late) = {decimal(windy)} × {decimal(late_windy)} = {decimal(first)}$",
            f"$P(calm and late) = {decimal(1 - windy)} × {decimal(late_calm)} = {decimal(second)}$",
            f"$P(late) = {decimal(first)} + {decimal(second)} = {decimal(first + second)}$",
        ),
    )


@define("at-least-one-goal", "C", "at least one", first=range(20, 90, 10), second=range(20, 90, 10))
def at_least_one_goal(first: int = 60, second: int = 30) -> Problem:
    a, b = hundredths(first, second)
    none = (1 - a) * (1 - b)
    return Problem(
        question=(
            "Ali and Kim each take one shot at a goal. "
            f"Ali scores with probability {decimal(a)}, and Kim scores with probability {decimal(b)}. "
            "One shot does not affect the other."
        ),
        parts=[
            probability(
                "Find the probability that neither of them scores.",
                none,
                Mistake(
                    a * b,
                    "the wrong path",
                    "That is the probability that both score. Use the probabilities that they miss.",
                ),
                Mistake(
                    1 - a * b,
                    "“not both” for “neither”",
                    "That includes the paths on which one of them scores. Both must miss.",
                ),
                slips.added_along(2 - a - b),
            ),
            probability(
                "Find the probability that at least one of them scores.",
                1 - none,
                slips.adding(a + b),
                Mistake(
                    1 - none - a * b,
                    "“exactly” for “at least”",
                    "That is the probability that exactly one scores. “At least one” also includes both.",
                ),
                slips.opposite(none),
                Mistake(
                    a * b,
                    "“both” for “at least one”",
                    "That is the probability that both score. "
                    "“At least one” also includes the paths on which only one of them scores.",
                ),
            ),
        ],
        hints=[
            "Find the probability that each player misses. Then multiply.",
            "“At least one” is the complement of “none”.",
        ],
        solution=in_paragraphs(
            f"Ali misses with probability $1 − {decimal(a)} = {decimal(1 - a)}$. "
            f"Kim misses with probability $1 − {decimal(b)} = {decimal(1 - b)}$.",
            f"(a) $P(neither) = {decimal(1 - a)} × {decimal(1 - b)} = {decimal(none)}$",
            f"(b) $P(at least one) = 1 − {decimal(none)} = {decimal(1 - none)}$",
        ),
    )


@define("three-lights", "C", "a tree with three stages", red=(*range(10, 50, 2), 25, 35, 45, 60, 70))
def three_lights(red: int = 40) -> Problem:
    p = Rational(red, 100)
    path = p * (1 - p) ** 2
    stop, go = decimal(p), decimal(1 - p)
    return Problem(
        question=(
            "Eva cycles through three sets of traffic lights. "
            f"At each set, she has to stop with probability {stop}. One set does not affect another."
        ),
        parts=[
            probability(
                "Find the probability that she stops at all three.",
                p**3,
                slips.added_along(3 * p),
                Mistake(
                    p**2,
                    "a stage forgotten",
                    "That multiplies two probabilities. There are three sets of lights.",
                ),
                Mistake((1 - p) ** 3, "the wrong path", "That is the probability that she never stops."),
            ),
            probability(
                "Find the probability that she stops at exactly one.",
                3 * path,
                slips.one_path(path),
                Mistake(
                    3 * p**2 * (1 - p),
                    "the wrong path",
                    "That is the probability of two stops. She must stop once, and go twice.",
                ),
                Mistake(
                    1 - (1 - p) ** 3,
                    "“at least” for “exactly”",
                    "That is the probability of at least one stop. It includes two stops and three stops.",
                ),
                Mistake(
                    p,
                    "one stage only",
                    "That is for one set of lights. She must also go through the other two without stopping.",
                ),
            ),
        ],
        hints=[
            "For (a), multiply along the path “stop, stop, stop”.",
            "For (b), the stop can be at the first set, the second or the third. That makes three paths.",
        ],
        solution=in_paragraphs(
            f"(a) $P(stop, stop, stop) = {stop} × {stop} × {stop} = {decimal(p**3)}$",
            f"(b) At each set, she goes through with probability $1 − {stop} = {go}$.",
            f"$P(stop, go, go) = {stop} × {go} × {go} = {decimal(path)}$",
            "Three paths have exactly one stop, and they have the same probability. "
            f"The total is $3 × {decimal(path)} = {decimal(3 * path)}$.",
        ),
    )


@define(
    "two-bags",
    "C",
    "moving a counter between bags",
    red=range(2, 6),
    blue=range(2, 6),
    red_there=range(2, 6),
    blue_there=range(2, 7),
)
def two_bags(red: int = 3, blue: int = 2, red_there: int = 2, blue_there: int = 5) -> Problem:
    total, after = red + blue, red_there + blue_there + 1
    if_red, if_blue, ways = red * (red_there + 1), blue * red_there, total * after
    return Problem(
        question=in_paragraphs(
            f"Bag A has {red} red counters and {blue} blue counters. "
            f"Bag B has {red_there} red counters and {blue_there} blue counters.",
            "Tom takes a counter at random from bag A, and puts it in bag B. "
            "Then he takes a counter at random from bag B. "
            "Find the probability that this last counter is red.",
        ),
        kind=Chance(),
        answer=Rational(if_red + if_blue, ways),
        mistakes=[
            Mistake(
                Rational(red_there, after - 1),
                "the move ignored",
                "That is the probability before the move. The counter from bag A changes what is in bag B.",
            )
        ],
        steps=[
            count("How many counters are in bag B after the move?", after),
            probability(
                "What is the probability that he moves a red counter, and then takes a red counter?",
                Rational(if_red, ways),
            ),
            probability(
                "What is the probability that he moves a blue counter, and then takes a red counter?",
                Rational(if_blue, ways),
            ),
        ],
        hints=[
            "How many counters does bag B have after the move? How many of them can be red?",
            "Draw a tree. The first stage is the colour of the counter that he moves.",
            "For each second branch, count what is in bag B after the move. "
            "Then add the two paths that end in red.",
        ],
        solution=in_paragraphs(
            f"After the move, bag B has {after} counters. "
            f"If he moved a red counter, {red_there + 1} of them are red. If not, {red_there} are red.",
            f"$P(red, red) = {red}/{total} × {red_there + 1}/{after} = {if_red}/{ways}$",
            f"$P(blue, red) = {blue}/{total} × {red_there}/{after} = {if_blue}/{ways}$",
            f"Add the two paths: ${if_red}/{ways} + {if_blue}/{ways} = {cancelled(if_red + if_blue, ways)}$.",
        ),
    ).also_knowing(
        slips.one_path(Rational(if_red, ways)),
        slips.one_path(Rational(if_blue, ways)),
        Mistake(
            Rational(if_red + if_blue, total * (after - 1)),
            "the total not increased",
            "After the move, bag B has one more counter. Change the denominator too.",
        ),
        first_stage_ignored(Rational(2 * red_there + 1, after)),
        Mistake(
            Rational(red + red_there, total + after - 1),
            "the bags mixed",
            "That puts all the counters in one bag. Only one counter is moved.",
        ),
    )


@define(
    "second-attempt",
    "C",
    "a path that stops early",
    first=(40, 60, 70, 80),
    second=(30, 50, 60, 70),
    people=(200, 300, 500),
)
def second_attempt(first: int = 60, second: int = 70, people: int = 200) -> Problem:
    a, b = hundredths(first, second)
    later = (1 - a) * b
    passes = a + later
    return Problem(
        question=(
            f"A student passes a test at the first try with probability {decimal(a)}. "
            f"A student who fails has one more try, and passes that with probability {decimal(b)}."
        ),
        parts=[
            probability(
                "Find the probability that a student passes the test.",
                passes,
                Mistake(
                    a + b,
                    "the failure left out",
                    "Only a student who fails has a second try. "
                    "Multiply along the path “fail, pass” before you add.",
                ),
                slips.one_path(later),
                Mistake(
                    a * b,
                    "both tries passed",
                    "That is for passing twice. A student who passes the first try does not try again.",
                ),
                slips.opposite(1 - passes),
            ),
            count(
                f"There are {people} students. How many do you expect to pass?",
                people * passes,
                Mistake(
                    people * a, "a path forgotten", "That counts only the students who pass at the first try."
                ),
                Mistake(people * (1 - passes), "the complement", "That is the number who fail both tries."),
                quantity="mean",
            ),
        ],
        hints=[
            "Draw a tree. Only the branch “fail” splits again.",
            "Add the paths “pass” and “fail, pass”. For (b), multiply by the number of students.",
        ],
        solution=in_paragraphs(
            f"(a) $P(fail, pass) = {decimal(1 - a)} × {decimal(b)} = {decimal(later)}$",
            "Add the path for a pass at the first try: "
            f"${decimal(a)} + {decimal(later)} = {decimal(passes)}$.",
            f"(b) The expected frequency is ${people} × {decimal(passes)} = {people * passes}$.",
        ),
    )


@define("unknown-counters", "C", "an unknown number of counters", red=range(3, 8), total=range(7, 17))
def unknown_counters(red: int = 4, total: int = 9) -> Problem:
    require(total - red >= 2)
    top, pairs = red * (red - 1), total * (total - 1)
    both = Rational(top, pairs)
    return Problem(
        question=(
            f"A bag has $n$ counters, and {red} of them are red. "
            "Two counters are taken at random, without replacement. "
            f"The probability that both are red is ${both}$. Find $n$."
        ),
        kind=Count(),
        answer=total,
        steps=[
            count(
                "Multiply along the path “red, red”. The denominator is $n(n − 1)$. What is the numerator?",
                top,
            ),
            count("What must $n(n − 1)$ be?", pairs),
        ],
        hints=[
            f"The first counter is red with probability ${red}/n$. "
            "Write the probability for the second counter, and multiply.",
            "Find the value of $n(n − 1)$. Then look for two whole numbers, one apart, with that product.",
        ],
        solution=in_paragraphs(
            f"Along the path “red, red”, ${red}/n × {red - 1}/(n − 1) = {both}$.",
            f"Multiply the fractions: ${top}/(n(n − 1)) = {both}$.",
            f"Write ${both}$ with the same numerator: ${both} = {top}/{pairs}$. So $n(n − 1) = {pairs}$.",
            f"The two whole numbers are {total} and {total - 1}, because ${total} × {total - 1} = {pairs}$. "
            f"So $n = {total}$.",
        ),
    ).also_knowing(
        Mistake(
            total - 1,
            "the smaller number taken",
            "That is $n − 1$, the number of counters after the first draw.",
        ),
        Mistake(
            pairs,
            "the product taken for n",
            "That is $n(n − 1)$. Now find two whole numbers, one apart, with that product.",
        ),
        Mistake(total - red, "the red counters left out", "That is the number of counters that are not red."),
        Mistake(
            red / both,
            "one draw taken for all",
            "That uses the probability for one draw only. "
            "The probability in the question is for two red counters.",
        ),
    )
