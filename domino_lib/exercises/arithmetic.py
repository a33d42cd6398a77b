"""Sums and formulas as people type them, worked out exactly and never run as code."""

import re
import unicodedata
from collections.abc import Mapping
from fractions import Fraction
from math import comb, isqrt, perm

from domino_lib.dominoes.notation import NUMBER_NAMES
from domino_lib.errors import Impossible, quoted

LONGEST_ANSWER = 300
MOST_BITS = 20_000
LARGEST_FACTORIAL = 1_000

NUMBER = r"\d+\.?\d*(?:e[-+]?\d{1,3}(?!\d))?|\.\d+"
_SIGNS = str.maketrans("×·⋅÷⁄∕−–—[]{}", "***///---()()")
_PAIR = r"(?:(?<![a-z])(?:c|p|ncr|npr)|binomial|comb|choose|perm|rational|fraction) ?\("
_SPELT = {name: str(number) for number, name in enumerate(("zero", *NUMBER_NAMES[1:]))}
_OF_ONE = {"factorial": "arrange", "sqrt": "root", "√": "root"}
_OF_TWO = {
    **dict.fromkeys(["c", "ncr", "binomial", "comb", "choose"], "choose"),
    **dict.fromkeys(["p", "npr", "perm"], "arrange"),
    **dict.fromkeys(["rational", "fraction"], "/"),
}


def tidy(text: str) -> str:
    """The text with one way of writing each sign.

    >>> tidy("p = 1½ × (18/21)⁷")
    '1 1/2 * (18/21)^7'
    """
    if len(text) > LONGEST_ANSWER:
        raise Impossible(f"an answer cannot be longer than {LONGEST_ANSWER} characters")
    # Done first, because normalising would turn 2³ into 23 and 1½ into 11/2.
    text = re.sub("[⁰¹²³⁴-⁹ⁿʰᵏᵐ]+", r"^\g<0>", re.sub("[¼-¾⅐-⅞]", r" \g<0>", text))
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_SIGNS).split())
    text = re.sub(
        r"^(?:about|roughly|[≈~=]|[a-z]\w*(?:\([^=]*\))? ?[=≈]) ?", "", text.strip("\"'“”‘’ ").rstrip(". ")
    )
    text = re.sub(
        r" (?:tile|pip|hand|deal|roll|way|point|game|double|pair|number|line)s?$| halves$", "", text
    )
    text = _SPELT.get(text, text)
    text = re.sub(r" ?(?:%|per ?cent)", "%", text.replace("**", "^"))
    text = re.sub(r" (?:out of|in|over) ", "/", re.sub(r"^(\d+) of (?:the )?(?=\d+$)", r"\1/", text))
    return re.sub(r"(?<=[\d)!%]) ?x ?(?=[\d(.c])|(?<=[a-z\d)!]) x (?=[a-z\d(])", "*", text)


def plain_digits(text: str) -> str:
    """The text without marks between thousands, and with points for decimal commas.

    >>> plain_digits("31,824 / 116 280 + 0,274 + c(100,200)")
    '31824 / 116280 + 0.274 + c(100,200)'
    """
    thousands = r"(?<![\d.,])[1-9]\d{0,2}(?:(?:[, '’_]\d{3})+|(?:\.\d{3}){2,})(?![\d,])"
    parts = re.split(rf"({_PAIR}(?:[^()]|\([^()]*\))*\))", text)
    for outside in range(0, len(parts), 2):
        ungrouped = re.sub(thousands, lambda found: re.sub(r"\D", "", found[0]), parts[outside])
        parts[outside] = re.sub(r"(?<=\d),(?=\d)", ".", ungrouped)
    return "".join(parts)


def _apply(sign: str, left: Fraction, right: Fraction) -> Fraction:
    """One step of arithmetic, refused beforehand if it would take long."""
    size = max(abs(left.numerator), left.denominator).bit_length()
    if size * (abs(right) if sign == "^" else 1) > MOST_BITS:
        raise Impossible("that number is too large to work out")
    if (sign == "/" and right == 0) or (sign == "^" and left == 0 and right < 0):
        raise Impossible("nothing can be divided by zero")
    if sign == "^":
        if right.denominator != 1:
            raise Impossible("a power must be a whole number here")
        return left ** int(right)
    if sign == "root":
        if left < 0:
            raise Impossible("a negative number has no square root")
        # Exact for a perfect square, and otherwise good to 30 places.
        return Fraction(isqrt(left.numerator * left.denominator * 10**60), left.denominator * 10**30)
    if sign in "*/":
        return left * right if sign == "*" else left / right
    if sign in "+-":
        return left + right if sign == "+" else left - right
    if left.denominator != 1 or right.denominator != 1 or not 0 <= left <= LARGEST_FACTORIAL or right < 0:
        raise Impossible(f"C(n, r) and n! need whole numbers from 0 to {LARGEST_FACTORIAL:,}")
    return Fraction((comb if sign == "choose" else perm)(int(left), int(min(right, left + 1))))


class _Reader:
    """Reads from left to right, with one method for each level of precedence."""

    def __init__(self, text: str, letters: Mapping[str, int]) -> None:
        self.letters = letters
        words = "|".join(sorted([*_OF_TWO, *_OF_ONE], key=len, reverse=True))
        letter = f"[{''.join(letters)}]"
        run = rf"{letter}|(?<={letter})c(?={letter})" if letters else "(?!)"
        self.tokens: list[str] = re.findall(rf"{NUMBER}|(?:{words})(?![a-z])|{run}|[a-z]+|\S", text)

    def next_is(self, *wanted: str) -> bool:
        return bool(self.tokens) and self.tokens[0] in wanted

    def take(self, *wanted: str) -> str:
        return self.tokens.pop(0) if self.next_is(*wanted) else ""

    def expect(self, wanted: str) -> None:
        if not self.take(wanted):
            raise Impossible(f"a “{wanted}” is missing")

    def total(self) -> Fraction:
        value = self.product()
        while sign := self.take("+", "-"):
            value = _apply(sign, value, self.product())
        return value

    def product(self) -> Fraction:
        value, sign = self.signed(), ""
        while True:
            if self.next_is("*", "/"):
                sign = self.take("*", "/")
            elif not self.next_is("(", *_OF_ONE, *_OF_TWO, *self.letters):
                return value
            elif sign == "/":
                raise Impossible("it is not clear how much is under the fraction bar, so add brackets")
            else:
                sign = "*"
            value = _apply(sign, value, self.signed())

    def signed(self) -> Fraction:
        if sign := self.take("+", "-"):
            return _apply(sign, Fraction(0), self.signed())
        value = self.atom()
        if self.next_is("c", "choose", "ncr") and self.tokens[1:2] != ["("]:
            self.tokens.pop(0)
            value = _apply("choose", value, self.atom())
        while mark := self.take("!", "%"):
            value = _apply("arrange", value, value) if mark == "!" else value / 100
        return _apply("^", value, self.signed()) if self.take("^") else value

    def atom(self) -> Fraction:
        if not self.tokens:
            raise Impossible("the answer stops before its last number")
        token = self.tokens.pop(0)
        if re.fullmatch(NUMBER, token):
            return Fraction(token)
        if token in self.letters:
            return Fraction(self.letters[token])
        if token not in ("(", *_OF_ONE, *_OF_TWO) or not self.tokens:
            raise Impossible(f"{quoted(token)} cannot be read here: give just the value, or the calculation")
        if token != "(":
            self.expect("(")
        value = self.total()
        if token in _OF_TWO:
            self.expect(",")
            value = _apply(_OF_TWO[token], value, self.total())
        self.expect(")")
        return _apply(_OF_ONE[token], value, value) if token in _OF_ONE else value


def evaluate(text: str, letters: Mapping[str, int] | None = None) -> Fraction:
    """The exact value of tidied text, with numbers standing for any `letters`.

    >>> evaluate("c(18,7)/c(21,7)"), evaluate("hk/u", {"u": 21, "k": 3, "h": 7})
    (Fraction(26, 95), Fraction(1, 1))
    """
    if text.count("(") > 40:
        raise Impossible("that has too many brackets")
    text = re.sub(r"^(-?)(\d+) (\d{1,2} ?/ ?\d+)$", r"\1(\2+\3)", text)  # a mixed number, such as 1 3/4
    reader = _Reader(plain_digits(text), letters or {})
    value = reader.total()
    if reader.take("="):
        raise Impossible("give one value, without “=”")
    if reader.tokens:
        raise Impossible(
            f"{quoted(reader.tokens[0])} cannot be read here: give one value, with a sign such as * between"
            " numbers"
        )
    return value
