"""Workshop A: relative frequency, and bias."""

from sympy import Rational

from domino_course import diagrams
from domino_course.questions import slips
from domino_course.questions.asking import choice, count, probability
from domino_course.questions.wording import added, in_paragraphs
from domino_lib.exercises import Chance, Choice, Mistake, Problem, define, require
from domino_lib.text import decimal

NAMES = ("Amir", "Bea", "Chen")


def other_result(value: object) -> Mistake:
    return Mistake(
        value,
        "the other result",
        "That uses the other result. Read again which result the question asks for.",
    )


def not_all_trials(value: object) -> Mistake:
    return Mistake(
        value,
        "not all the trials",
        "That uses the trials with one result only. The number of trials counts every result.",
    )


@define("pin-blanks", "A", "a relative frequency", up=range(11, 40), trials=(40, 50, 80))
def pin_blanks(up: int = 26, trials: int = 40) -> Problem:
    side = trials - up
    require(side >= 8)
    return Problem(
        question=in_paragraphs(
            "Mia drops a drawing pin many times. "
            f"It lands with its point up {up} times, and with its point down {side} times.",
            "Fill in the blanks to find the relative frequency of “point up”.",
            "$[a] ÷ [b] = [c]$",
        ),
        parts=[
            count("The frequency of “point up”", up, other_result(side)),
            count("The number of trials", trials, not_all_trials(side)),
            probability(
                "The relative frequency",
                Rational(up, trials),
                not_all_trials(Rational(up, side)),
                other_result(Rational(side, trials)),
                slips.upside_down(Rational(trials, up)),
            ),
        ],
        hints=[
            "Each drop is one trial. Add the two frequencies to find the number of trials.",
            "Divide the frequency by the number of trials.",
        ],
        solution=in_paragraphs(
            f"(a) The frequency of “point up” is {up}.",
            f"(b) There are ${up} + {side} = {trials}$ trials.",
            f"(c) The relative frequency is ${up} ÷ {trials} = {decimal(Rational(up, trials))}$.",
        ),
    )


@define("dropped-tile", "A", "an estimate from an experiment", up=range(8, 33), trials=(20, 25, 40, 50))
def dropped_tile(up: int = 14, trials: int = 25) -> Problem:
    down = trials - up
    require(up != down and 3 * min(up, down) >= trials)
    return Problem(
        question=(
            "Leo drops a tile on the table many times. Here are his results. "
            "Use them to estimate the probability that the tile lands face up."
        ),
        picture=diagrams.table({"Result": ["Face up", "Face down"], "Frequency": [up, down]}),
        kind=Chance(),
        answer=Rational(up, trials),
        steps=[count("How many trials were there?", trials)],
        hints=[
            "Add the frequencies to find the number of trials.",
            "The estimate is the relative frequency. "
            "Divide the frequency of “face up” by the number of trials.",
        ],
        solution=in_paragraphs(
            f"There were ${up} + {down} = {trials}$ trials.",
            f"The relative frequency of “face up” is ${up}/{trials} = {decimal(Rational(up, trials))}$. "
            "That is the estimate.",
        ),
    ).also_knowing(
        not_all_trials(Rational(up, down)),
        other_result(Rational(down, trials)),
        Mistake(
            Rational(1, 2),
            "results taken as equally likely",
            "There are two results, but they may not be equally likely. Use the experiment.",
        ),
        slips.upside_down(Rational(trials, up)),
    )


@define(
    "best-estimate",
    "A",
    "the best estimate",
    few=range(3, 10),
    some=range(12, 25),
    many=range(42, 62),
    turn=range(3),
)
def best_estimate(few: int = 9, some: int = 17, many: int = 48, turn: int = 1) -> Problem:
    results = [(20, few), (50, some), (130, many)]
    results = results[turn:] + results[:turn]
    trials, reds = zip(*results, strict=True)
    best = NAMES[trials.index(max(trials))]
    return Problem(
        question=(
            "Three friends spin the same spinner. "
            "They want to estimate the probability that it lands on red. Here are their results."
        ),
        picture=diagrams.table({"Name": NAMES, "Spins": trials, "Reds": reds}),
        parts=[
            choice(
                "Which one person is likely to get the closest estimate?",
                Choice(*NAMES),
                best,
                "the size of the sample ignored",
                "Compare the numbers of spins. A bigger sample usually gives a better estimate.",
            ),
            probability(
                "Use all the results to find a better estimate.",
                Rational(sum(reds), sum(trials)),
                Mistake(
                    Rational(many, 130),
                    "one sample only",
                    "That uses the results of one person. Put all three sets of results together.",
                ),
                not_all_trials(Rational(sum(reds), sum(trials) - sum(reds))),
                Mistake(
                    sum(Rational(red, spins) for spins, red in results) / 3,
                    "estimates averaged",
                    "That is the mean of the three estimates. But the samples have different sizes. "
                    "Add the reds, and add the spins.",
                ),
            ),
        ],
        hints=[
            "More trials usually give a better estimate.",
            "For (b), divide the total number of reds by the total number of spins.",
        ],
        solution=in_paragraphs(
            f"(a) {best} did the most trials, so those results are likely to give the best estimate.",
            f"(b) There were ${added(reds)} = {sum(reds)}$ reds in ${added(trials)} = {sum(trials)}$ spins.",
            f"The estimate is ${sum(reds)}/{sum(trials)} = {decimal(Rational(sum(reds), sum(trials)))}$.",
        ),
    )


@define(
    "is-it-biased",
    "A",
    "fair or biased",
    sixes=(42, 48, 54, 93, 96, 102, 105, 108, 162, 174, 180, 192),
    turn=range(5),
)
def is_it_biased(sixes: int = 174, turn: int = 0) -> Problem:
    rolls, gaps = 600, [-7, 4, 8, -3, -2]
    others = [(rolls - sixes) // 5 + gap for gap in gaps[turn:] + gaps[:turn]]
    others[0] += rolls - sixes - sum(others)
    estimate = Rational(sixes, rolls)
    seems_fair = abs(sixes - 100) < 20
    return Problem(
        question=f"Sara rolls a die {rolls} times. Here are her results.",
        picture=diagrams.table({"Score": range(1, 7), "Frequency": [*others, sixes]}),
        parts=[
            probability(
                "Find the relative frequency of a six.",
                estimate,
                Mistake(
                    Rational(1, 6),
                    "results taken as equally likely",
                    "That is the probability for a fair die. A relative frequency comes from the results.",
                ),
                not_all_trials(Rational(sixes, rolls - sixes)),
                Mistake(
                    Rational(6, rolls),
                    "the score taken for its frequency",
                    "That divides the score by the number of rolls. Use the frequency of that score.",
                ),
            ),
            choice(
                "Does the die seem to be fair or biased?",
                Choice("fair", "biased"),
                "fair" if seems_fair else "biased",
                *(
                    (
                        "small differences taken for bias",
                        "Even a fair die does not give exactly equal frequencies. "
                        "Are these far apart, or close together?",
                    )
                    if seems_fair
                    else (
                        "a large difference ignored",
                        "This is a big sample. Compare your relative frequency with the probability for a "
                        "fair die, which is about 0.167.",
                    )
                ),
            ),
        ],
        hints=[
            "Divide the frequency of a six by the number of rolls.",
            "In a big sample, a fair die gives each score a relative frequency close to 0.167.",
        ],
        solution=in_paragraphs(
            f"(a) The relative frequency is ${sixes}/{rolls} = {decimal(estimate)}$.",
            "(b) For a fair die, each score has probability $1/6 ≈ 0.167$. "
            + (
                "All six relative frequencies are close to that. So the die seems to be fair."
                if seems_fair
                else "The relative frequency of a six is far from that, and the sample is big. "
                "So the die seems to be biased."
            ),
        ),
    )
