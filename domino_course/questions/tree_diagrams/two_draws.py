"""Workshop C: trees for two draws, with and without replacement."""

from sympy import Rational

from domino_course import diagrams
from domino_course.diagrams import blank
from domino_course.questions import slips
from domino_course.questions.asking import probability
from domino_course.questions.wording import cancelled, in_paragraphs, path_product
from domino_lib.exercises import Chance, Mistake, Problem, define, require
from domino_lib.text import counted


def total_kept(value: Rational) -> Mistake:
    return Mistake(
        value,
        "the pool not reduced",
        "That keeps the same denominator. After the first is taken, the total is one less.",
    )


def kind_kept(value: Rational) -> Mistake:
    return Mistake(
        value,
        "the numerator not reduced",
        "The total is one less, but so is the number of the kind that was taken. Change the numerator too.",
    )


def replaced(value: Rational) -> Mistake:
    return Mistake(
        value,
        "drawing with replacement",
        "That is right only if the first one is put back. "
        "Here it is kept, so the second draw has different probabilities.",
    )


@define("tree-blanks", "C", "filling in a tree diagram", red=range(3, 9), blue=range(2, 8))
def tree_blanks(red: int = 5, blue: int = 4) -> Problem:
    total = red + blue
    left = total - 1
    first, second = Rational(red, total), Rational(red - 1, left)
    return Problem(
        question=(
            f"A bag has {red} red counters and {blue} blue counters. "
            "Two are taken at random, without replacement. Fill in the tree diagram."
        ),
        picture=diagrams.probability_tree(
            {
                "Red": (f"{red}/{total}", {"Red": blank("b"), "Blue": f"{blue}/{left}"}),
                "Blue": (blank("a"), {"Red": blank("c"), "Blue": f"{blue - 1}/{left}"}),
            },
            stages=("First", "Second"),
        ),
        parts=[
            probability("Blue first", 1 - first, slips.odds(Rational(blue, red)), slips.opposite(first)),
            probability(
                "Red, after a red",
                second,
                replaced(first),
                total_kept(Rational(red - 1, total)),
                kind_kept(Rational(red, left)),
            ),
            probability(
                "Red, after a blue",
                Rational(red, left),
                replaced(first),
                Mistake(
                    second,
                    "the wrong colour reduced",
                    "The first counter was blue. So all the red counters are still in the bag.",
                ),
            ),
            probability(
                "Find the probability that both counters are red.",
                first * second,
                slips.added_along(first + second),
                replaced(first**2),
                slips.one_draw(second),
            ),
        ],
        hints=[
            "For a second branch, count the counters that are still in the bag.",
            "For (d), multiply along the path “red, red”.",
        ],
        solution=in_paragraphs(
            f"(a) Of the {total} counters, {blue} are blue. The probability is ${blue}/{total}$.",
            f"(b) After a red, {left} counters remain, and {red - 1} of them are red. "
            f"The probability is ${red - 1}/{left}$.",
            f"(c) After a blue, {left} counters remain, and {red} of them are red. "
            f"The probability is ${red}/{left}$.",
            f"(d) $P(red, red) = {path_product(red, total, 2)} = {cancelled(red * (red - 1), total * left)}$",
        ),
    )


@define("two-spins", "C", "multiplying along a path", winning=range(1, 6), size=range(4, 11))
def two_spins(winning: int = 3, size: int = 8) -> Problem:
    require(winning < size and 2 * winning != size)
    p = Rational(winning, size)
    win, lose = f"{winning}/{size}", f"{size - winning}/{size}"
    spin = {"Win": win, "Lose": lose}
    return Problem(
        question=(
            "In a game, you spin a spinner twice. Each spin wins or loses. "
            "Use the tree diagram to find the probability that you win both times."
        ),
        picture=diagrams.probability_tree(
            {"Win": (win, spin), "Lose": (lose, spin)}, stages=("First spin", "Second spin")
        ),
        kind=Chance(),
        answer=p**2,
        hints=[
            "Find the path that goes “Win”, and then “Win” again.",
            "Multiply the two probabilities along that path.",
        ],
        solution=in_paragraphs(
            "Only the top path has two wins. Multiply along it.",
            f"$P(win, win) = {win} × {win} = {cancelled(winning**2, size**2)}$",
        ),
    ).also_knowing(
        slips.added_along(2 * p),
        Mistake(p, "one stage only", "That is the probability for one spin. You must win both spins."),
        Mistake(
            p * (1 - p), "the wrong path", "That path has one win and one loss. Follow “Win” both times."
        ),
        Mistake(
            Rational(1, 4),
            "paths taken as equally likely",
            "There are four paths, but they are not equally likely. Use the probabilities on the branches.",
        ),
        Mistake(
            Rational(winning**2, size),
            "only the numerators multiplied",
            "To multiply fractions, multiply the numerators, and multiply the denominators too.",
        ),
        Mistake(
            p * Rational(winning - 1, size - 1),
            "drawing without replacement",
            "That changes the probability for the second spin. "
            "Nothing is taken away from a spinner, so both spins have the same probabilities.",
        ),
    )


@define("kept-or-returned", "C", "with and without replacement", doubles=range(2, 7), total=range(6, 13))
def kept_or_returned(doubles: int = 3, total: int = 8) -> Problem:
    require(total - doubles >= 2)
    first, second = Rational(doubles, total), Rational(doubles - 1, total - 1)
    return Problem(
        question=(
            f"There are {total} tiles face down, and {doubles} of them are doubles. "
            "You take one tile at random, and then another."
        ),
        parts=[
            probability(
                "You put the first tile back before you take the second. "
                "Find the probability of two doubles.",
                first**2,
                Mistake(
                    first * second,
                    "drawing without replacement",
                    "That is right only if you keep the first tile. "
                    "Here you put it back, so the second draw is like the first.",
                ),
                slips.added_along(2 * first),
                slips.one_draw(first),
            ),
            probability(
                "Now suppose that you keep the first tile. Find the probability of two doubles.",
                first * second,
                replaced(first**2),
                total_kept(first * Rational(doubles - 1, total)),
                kind_kept(first * Rational(doubles, total - 1)),
                slips.added_along(first + second),
            ),
        ],
        hints=[
            "In each part, multiply along the path “double, double”.",
            "If you keep a double, there is one tile fewer, and one double fewer.",
        ],
        solution=in_paragraphs(
            f"(a) Both draws are from {total} tiles, with {doubles} doubles. "
            f"The probability is ${doubles}/{total} × {doubles}/{total} = "
            f"{cancelled(doubles**2, total**2)}$.",
            f"(b) The second draw is from {total - 1} tiles, with {counted(doubles - 1, 'double')}. "
            f"The probability is ${path_product(doubles, total, 2)} = "
            f"{cancelled(doubles * (doubles - 1), total * (total - 1))}$.",
        ),
    )


@define("same-colour", "C", "adding two paths", black=range(3, 10), white=range(2, 9))
def same_colour(black: int = 6, white: int = 4) -> Problem:
    require(black != white)
    total = black + white
    pairs, blacks, whites = total * (total - 1), black * (black - 1), white * (white - 1)
    both_black, both_white = Rational(blacks, pairs), Rational(whites, pairs)
    return Problem(
        question=(
            f"A drawer has {black} black socks and {white} white socks. "
            "Omar takes two socks at random, without replacement."
        ),
        parts=[
            probability(
                "Find the probability that both socks are black.",
                both_black,
                replaced(Rational(black, total) ** 2),
                total_kept(Rational(blacks, total**2)),
                kind_kept(Rational(black**2, pairs)),
                slips.added_along(Rational(black, total) + Rational(black - 1, total - 1)),
            ),
            probability(
                "Find the probability that the two socks are the same colour.",
                both_black + both_white,
                slips.one_path(both_black),
                slips.one_path(both_white),
                replaced(Rational(black**2 + white**2, total**2)),
                Mistake(
                    both_black * both_white,
                    "paths multiplied",
                    "That multiplies two different paths. Multiply along each path, and then add the paths.",
                ),
            ),
        ],
        hints=[
            "Draw a tree diagram. The second branches have one sock fewer.",
            "For (b), two paths give the same colour. Add their probabilities.",
        ],
        solution=in_paragraphs(
            f"(a) $P(black, black) = {path_product(black, total, 2)} = {cancelled(blacks, pairs)}$",
            f"(b) $P(white, white) = {path_product(white, total, 2)} = {whites}/{pairs}$",
            f"$P(same colour) = {blacks}/{pairs} + {whites}/{pairs} = {cancelled(blacks + whites, pairs)}$",
        ),
    )


@define("one-of-each", "C", "one of each kind", milk=range(3, 10), dark=range(2, 8))
def one_of_each(milk: int = 7, dark: int = 3) -> Problem:
    total = milk + dark
    pairs, ways = total * (total - 1), milk * dark
    path = Rational(ways, pairs)
    return Problem(
        question=(
            f"A box has {milk} milk chocolates and {dark} dark chocolates. "
            "Nina takes one at random and eats it. Then she takes another. "
            "Find the probability that she takes one of each kind."
        ),
        kind=Chance(),
        answer=2 * path,
        mistakes=[slips.opposite(1 - 2 * path)],
        steps=[
            probability("What is the probability of milk, and then dark?", path),
            probability("What is the probability of dark, and then milk?", path),
        ],
        hints=[
            "She eats the first chocolate, so this is without replacement.",
            "Two paths give one of each kind. Multiply along each path, and then add.",
        ],
        solution=in_paragraphs(
            f"$P(milk, dark) = {milk}/{total} × {dark}/{total - 1} = {ways}/{pairs}$",
            f"$P(dark, milk) = {dark}/{total} × {milk}/{total - 1} = {ways}/{pairs}$",
            f"$P(one of each) = {ways}/{pairs} + {ways}/{pairs} = {cancelled(2 * ways, pairs)}$",
        ),
    ).also_knowing(
        slips.one_path(path),
        replaced(Rational(2 * ways, total**2)),
        slips.added_along(Rational(milk, total) + Rational(dark, total - 1)),
        Mistake(
            path**2,
            "paths multiplied",
            "That multiplies two different paths. Multiply along each path, and then add the paths.",
        ),
    )
