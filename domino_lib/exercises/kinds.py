"""The kinds of answer. Each knows how to read one, and when two are the same."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Integral
from typing import Any

import numpy as np
import sympy

from domino_lib.dominoes.line import Ends, Move
from domino_lib.dominoes.notation import read_suits
from domino_lib.dominoes.tiles import Tile, one_tile, tiles
from domino_lib.errors import Impossible, quoted
from domino_lib.exercises.arithmetic import NUMBER, evaluate, plain_digits, tidy


class Kind:
    """`read` turns what was typed into a value, or raises `Impossible`. None means no answer yet."""

    how = ""
    prompt = "Type your answer, and check it."

    def read(self, answer: Any) -> Any:
        raise NotImplementedError

    def same(self, given: Any, value: Any) -> bool:
        return bool(given == self.read(value))

    def rounds(self, given: Any, value: Any) -> int:
        """To how many significant figures `given` is a rounding of `value`: 0 if it is not one."""
        return 0

    def objection(self, given: Any, key: Any) -> str:
        """What can be said against a wrong answer without giving away the key."""
        return ""


@dataclass(frozen=True)
class Reading:
    """A number, with its `digits` if it was written in a way that may be rounded."""

    value: Fraction
    digits: Decimal | None = None
    tolerance: float = 0

    @property
    def is_decimal(self) -> bool:
        return self.tolerance > 0


@dataclass(frozen=True)
class Number(Kind):
    """Any number. For an `estimate`, a correct rounding is right."""

    estimate: bool = False
    how = "Give the exact value, as a number or as the calculation."
    lone_comma = ""

    def read(self, answer: Any) -> Reading:
        if isinstance(answer, str):
            return self._read_text(tidy(answer))
        if isinstance(answer, Integral | Fraction | sympy.Rational) and not isinstance(answer, bool):
            value = Fraction(int(answer.numerator), int(answer.denominator))
            return (
                self._read_text(str(value))
                if abs(value) < 10**30 and value.denominator == 1
                else Reading(value)
            )
        if isinstance(answer, float | np.floating | Decimal | sympy.Float) and np.isfinite(float(answer)):
            digits = Decimal(str(float(answer) if isinstance(answer, sympy.Float) else answer))
            precision = float(np.finfo(answer.dtype).eps) if isinstance(answer, np.floating) else 0
            return Reading(Fraction(float(answer)), digits, max(1e-12, precision))
        raise Impossible(f"{quoted(answer)} is not a number")

    def _read_text(self, text: str) -> Reading:
        if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}%?", text):
            if not self.lone_comma:
                raise Impossible(
                    f"the comma in {quoted(text)} could mark decimals or thousands, so use a point or nothing"
                )
            text = text.replace(",", "." if self.lone_comma == "decimals" else "")
        value, bare = evaluate(text), plain_digits(text)
        if lone := re.fullmatch(rf"([-+]?(?:{NUMBER}))(%?)", bare):
            digits = Decimal(lone[1]).scaleb(-2 if lone[2] else 0)
            if "." not in bare and not lone[2]:
                # The zeros of 1,200,000 may be rounding; the zero of 40 is one of its two figures.
                figures = max(2, len(digits.normalize().as_tuple().digits))
                return Reading(value, Decimal(f"{digits:.{figures}g}"))
            return Reading(value, digits, 1e-12)
        if "." in bare and abs(value) < 10**30:
            return Reading(value, Decimal(repr(float(value))), 1e-12)
        return Reading(value)

    def same(self, given: Reading, value: Any) -> bool:
        wanted = self.read(value)  # a teacher's key may be a float too
        error = Fraction(max(given.tolerance, wanted.tolerance)) * abs(wanted.value)
        # However large a count is, being a whole unit out is more than a float's error.
        return abs(given.value - wanted.value) <= min(error, Fraction(1, 2))

    def rounds(self, given: Reading, value: Any) -> int:
        if not given.digits:
            return 0
        _, figures, exponent = given.digits.as_tuple()
        gap = abs(Fraction(given.digits) - self.read(value).value)
        return len(figures) if 2 * gap <= Fraction(10) ** int(exponent) else 0


class Count(Number):
    how = "Give a whole number, or the calculation, such as 6 * 7."
    lone_comma = "thousands"

    def objection(self, given: Reading, key: Any) -> str:
        return "Give just the count, which is a whole number." if given.value.denominator != 1 else ""


class Chance(Number):
    how = "Give an exact fraction, or the calculation."
    lone_comma = "decimals"

    def objection(self, given: Reading, key: Any) -> str:
        if given.value < 0:
            return (
                "A probability cannot be negative: it is a share of the cases, and the smallest share is"
                " none."
            )
        if given.value <= 1:
            return ""
        reason = "A probability cannot be more than 1: it is a share of the cases, and 1 is all of them."
        return reason + (
            " If you meant a percentage, add the % sign." if given.digits and given.value <= 100 else ""
        )


@dataclass(frozen=True)
class TileSet(Kind):
    highest: int = 6
    how = "List the tiles in any order, each as two numbers with a dash."

    def read(self, answer: Any) -> frozenset[Any]:
        if isinstance(answer, str) and tidy(answer) in ("none", "no tiles", "no", "nothing"):
            return frozenset()
        return frozenset(tiles(answer, self.highest))

    def objection(self, given: frozenset[Any], key: Any) -> str:
        wanted = self.read(key)
        if given < wanted:
            return "Every tile you list belongs, but the list is not complete." if given else ""
        return "At least one tile in your list does not belong."


class OneTile(Kind):
    how = "Name one tile, as two numbers with a dash."

    def read(self, answer: Any) -> Tile:
        return one_tile(answer)


class Suits(Kind):
    how = "List the numbers in any order, such as 0 3 5."

    def read(self, answer: Any) -> frozenset[int]:
        return frozenset(read_suits(answer if isinstance(answer, str) else " ".join(map(str, answer))))


@dataclass(frozen=True)
class Play(Kind):
    """A move from `hand` on `ends`."""

    hand: Sequence[Any]
    ends: Ends
    how = "Name the tile. If it fits both ends, add “on” and the number that it covers."

    def read(self, answer: Any) -> Move:
        if isinstance(answer, str):
            move = Move.parse(re.sub(r"^play ", "", answer.strip().casefold()), 6)
        elif isinstance(answer, tuple) and len(answer) == 2 and not isinstance(answer[0], int):
            move = Move(one_tile(answer[0]), answer[1])
        else:
            move = Move(one_tile(answer))
        if move.tile not in self.hand:
            raise Impossible(f"{move.tile} is not in the hand")
        return move.against(self.ends)


class Choice(Kind):
    def __init__(self, *options: str) -> None:
        self.options = options
        self.how = f"Answer with {' or '.join(f'“{option}”' for option in options)}."

    def read(self, answer: Any) -> str:
        def words(text: str) -> list[str]:
            return [
                word
                for word in re.findall(r"\w+", re.sub("can['’ ]?(?:no)?t", "cannot", tidy(text)))
                if word not in ("and", "the", "it")
            ]

        for option in self.options:
            if words(option) == words(str(answer)):
                return option
        raise Impossible(f"{quoted(answer)} is not one of the choices. {self.how}")


class Formula(Kind):
    """A formula, judged by its values at each of `points`, which give every letter a number."""

    def __init__(self, points: Iterable[Mapping[str, int]]) -> None:
        self.points = [{name.casefold(): value for name, value in point.items()} for point in points]
        self.how = "Give a formula. Write C(n, r) for “n choose r”, * to multiply and ^ for a power."

    def read(self, answer: Any) -> tuple[Fraction, ...]:
        text = tidy(str(answer))
        return tuple(evaluate(text, point) for point in self.points)


class Function(Kind):
    """A Python function, judged by what it returns for each tuple of arguments in `inputs`."""

    how = "Write a Python function that returns the answer."
    prompt = "Your function gives nothing back so far. Put its result after `return`."

    def __init__(self, inputs: Iterable[tuple[Any, ...]], returns: Kind) -> None:
        self.inputs, self.returns = list(inputs), returns

    def _call(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        try:
            result = function(*deepcopy(arguments))
            return None if result is None or result is ... else self.returns.read(result)
        except (Exception, SystemExit) as error:
            reason = str(error) if isinstance(error, Impossible) else f"{type(error).__name__}: {error}"
            raise Impossible(
                f"your function ran into trouble when given {_shown(arguments)}: {reason[:200]}"
            ) from None

    def read(self, answer: Any) -> list[Any] | None:
        if not callable(answer):
            raise Impossible("this one needs a function: pass its name, with no quotes or brackets")
        results = [self._call(answer, arguments) for arguments in self.inputs]
        return results if any(result is not None for result in results) else None

    def _misses(self, given: list[Any], function: Callable[..., Any]) -> Iterable[tuple[Any, ...]]:
        for result, arguments in zip(given, self.inputs, strict=True):
            if result is None or not self.returns.same(result, function(*arguments)):
                yield arguments

    def same(self, given: list[Any], value: Any) -> bool:
        return not any(self._misses(given, value))

    def objection(self, given: list[Any], key: Any) -> str:
        return f"It first goes wrong when given {_shown(next(iter(self._misses(given, key))))}."


def _shown(arguments: tuple[Any, ...]) -> str:
    return f"({', '.join(map(repr, arguments))})"
