"""The tree of a calculation, and the course's own notation for it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True)
class Numeral:
    """A number in digits. They are kept as written, since 0.30 claims more than 0.3."""

    digits: Decimal

    @property
    def is_whole(self) -> bool:
        return self.digits.as_tuple().exponent == 0


@dataclass(frozen=True)
class MixedNumber:
    units: int
    top: int
    bottom: int


@dataclass(frozen=True)
class Letter:
    name: str


@dataclass(frozen=True)
class Brackets:
    inside: "Expression"


@dataclass(frozen=True)
class Unary:
    """One of - √ ! % with the number that it acts on."""

    sign: str
    operand: "Expression"


@dataclass(frozen=True)
class Binary:
    """One of + - * / ^ between two numbers, or C or P for selections and arrangements."""

    sign: str
    left: "Expression"
    right: "Expression"


Expression = Numeral | MixedNumber | Letter | Brackets | Unary | Binary

_SPELLINGS = {
    "+": "{} + {}", "-": "{} − {}", "*": "{} · {}", "/": "{}/{}", "^": "{}^{}",
    "C": "C({}, {})", "P": "P({}, {})",
}  # fmt: skip
_UNARY_SPELLINGS = {"-": "−{}", "√": "√{}", "!": "{}!", "%": "{}%"}


def pieces(expression: Expression) -> Iterator[Expression]:
    """The expression, and every smaller one within it."""
    yield expression
    match expression:
        case Brackets(inside) | Unary(_, inside):
            yield from pieces(inside)
        case Binary(_, left, right):
            yield from pieces(left)
            yield from pieces(right)


def is_percentage(expression: Expression) -> bool:
    return isinstance(expression, Unary) and expression.sign == "%"


def bracketed(expression: Expression) -> Expression:
    """The expression in brackets, if it would need them as one side of a fraction."""
    if isinstance(expression, Binary) and expression.sign in "+-*/":
        return Brackets(expression)
    return expression


def quotient(top: Expression, bottom: Expression) -> Expression:
    return Binary("/", bracketed(top), bracketed(bottom))


def with_a_longer_bar(expression: Expression) -> Expression | None:
    """What 6×5/10×9 may have been meant as: a fraction with all that follows the slash below it."""
    match expression:
        case Binary("*", left, right):
            match with_a_longer_bar(left) or left:
                case Binary("/", top, bottom):
                    return Binary("/", top, Binary("*", bottom, right))
    return None


def with_whole_fractions_raised(expression: Expression) -> Expression:
    """What 3 × 5/6^2 may have been meant as: 3 × (5/6)^2."""
    match expression:
        case Binary("/", Numeral() as top, Binary("^", Numeral() as bottom, power)):
            return Binary("^", Binary("/", top, bottom), power)
        case Binary("/", Binary("*", before, Numeral() as top), Binary("^", Numeral() as bottom, power)):
            raised = Binary("^", Binary("/", top, bottom), power)
            return Binary("*", with_whole_fractions_raised(before), raised)
        case Binary(sign, left, right):
            return Binary(sign, with_whole_fractions_raised(left), with_whole_fractions_raised(right))
    return expression


def unbracketed(expression: Expression) -> Expression:
    while isinstance(expression, Brackets):
        expression = expression.inside
    return expression


def notation(expression: Expression, letters: Mapping[str, str]) -> str:
    """The calculation as the course writes it, with the question's spelling of each of its `letters`."""
    match expression:
        case Numeral(digits):
            return f"{digits:f}" if abs(digits.adjusted()) < 20 else f"{digits:g}"
        case MixedNumber(units, top, bottom):
            return f"{units} {top}/{bottom}"
        case Letter(name):
            return letters[name]
        case Brackets(inside):
            return f"({notation(inside, letters)})"
        case Unary(sign, operand):
            return _UNARY_SPELLINGS[sign].format(notation(operand, letters))
        case Binary(sign, left, right):
            if sign in "CP":
                left, right = unbracketed(left), unbracketed(right)
            return _SPELLINGS[sign].format(notation(left, letters), notation(right, letters))
