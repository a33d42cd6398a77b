"""Digits with points and commas among them, as different countries write them."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from domino_lib.errors import Impossible
from domino_lib.exercises.reading.expression import Numeral
from domino_lib.exercises.reading.tokens import Token, quote

LARGEST_EXPONENT = 999

# What the one mark in 1,365 or 1.365 stands for. Where a mark is not listed, the learner is asked.
Marks = Mapping[str, Literal["thousands", "decimals"]]
DECIMALS: Marks = {",": "decimals", ".": "decimals"}


class Separators(NamedTuple):
    """How a kind of answer takes a doubtful mark, in a number that stands alone and in a calculation."""

    alone: Marks
    in_calculation: Marks


_DOUBTFUL = r"[1-9]\d{0,2}([.,])\d{3}"
_PLAIN = r"\d*\.?\d*"
_COMMA_GROUPS = r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?|[1-9]\d?(,\d\d)+,\d{3}"  # the second is India's 10,67,760
_POINT_GROUPS = r"[1-9]\d{0,2}(\.\d{3})+(,\d+)?"
_DECIMAL_COMMA = r"\d+,\d*"


def marks_for(tokens: Sequence[Token], separators: Separators) -> Marks:
    """The meaning of doubtful marks in one calculation, whose other numbers may show its country."""
    numerals = [token.text for token in tokens if token.role == "numeral"]
    if len(numerals) == 1:
        if any(token.role == "percentage points" for token in tokens):
            return DECIMALS
        # 21.000 may be twenty-one to three places, even as a count.
        if numerals[0].endswith(".000") and separators.alone.get(".") == "thousands":
            return {}
        return separators.alone
    clear = [numeral for numeral in numerals if not re.fullmatch(_DOUBTFUL, numeral)]
    if any(re.fullmatch(_POINT_GROUPS, numeral) for numeral in clear):
        return {".": "thousands"}
    if any(re.fullmatch(_DECIMAL_COMMA, numeral) for numeral in clear):
        return {}
    # Nobody pads a decimal with zeros in mid-calculation, so 10.000 is always in doubt there.
    if any(re.fullmatch(_DOUBTFUL, numeral) and re.search(r"\..*0$", numeral) for numeral in numerals):
        return {}
    return separators.in_calculation


def numeral(token: Token, marks: Marks) -> Numeral:
    spelling, _, exponent = token.text.partition("e")
    if abs(int(exponent or 0)) > LARGEST_EXPONENT:
        raise Impossible(f"{quote([token])} has too many digits to work out")
    if exponent:
        marks = DECIMALS
    return Numeral(Decimal(f"{_plain(spelling, marks, quote([token]))}e{exponent or 0}"))


def _plain(spelling: str, marks: Marks, quotation: str) -> str:
    """The digits with no marks between thousands, and a point before any decimals."""
    if doubtful := re.fullmatch(_DOUBTFUL, spelling):
        mark = doubtful[1]
        if mark not in marks:
            name = "comma" if mark == "," else "point"
            raise Impossible(
                f"the {name} in {quotation} could mark thousands or decimals: leave it out, or use a fraction"
            )
        return spelling.replace(mark, "." if marks[mark] == "decimals" else "")
    spelling = re.sub("[ '’_]", "", spelling)
    if re.fullmatch(_PLAIN, spelling):
        return spelling
    if re.fullmatch(_COMMA_GROUPS, spelling):
        return spelling.replace(",", "")
    if re.fullmatch(_POINT_GROUPS, spelling) or re.fullmatch(_DECIMAL_COMMA, spelling):
        return spelling.replace(".", "").replace(",", ".")
    raise Impossible(f"{quotation} is not one number: check its points and commas")
