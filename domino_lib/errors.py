"""The one exception for impossible input, and the check that every count goes through."""

from numbers import Real


class Impossible(ValueError):
    """Input that no table could produce. The message is one sentence that names the cause."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a stack trace, which would only bury the sentence.
        return [str(self)]


def quoted(value: object, most: int = 30) -> str:
    """Someone's input, cut short enough to stand in a sentence."""
    text = str(value).strip()
    return f"“{text}”" if len(text) <= most else f"“{text[:most]}…”"


def whole_number(value: object, what: str, least: int = 0, most: int | None = None) -> int:
    """`value` as an int, or a sentence about why `what` cannot be that.

    >>> whole_number(7.0, "the size of a hand")
    7
    """
    # sympy registers its floats as numbers, but not as real ones.
    real = isinstance(value, Real) or getattr(value, "is_Float", False)
    if isinstance(value, bool) or not real:
        raise Impossible(f"{what} must be a whole number, not the {type(value).__name__} {quoted(value)}")
    try:
        number: int = int(value)  # type: ignore[call-overload]
    except (ValueError, OverflowError):
        raise Impossible(f"{what} must be a whole number, not {value}") from None
    if value - number:  # type: ignore[operator]
        raise Impossible(f"{what} must be a whole number, not {value}")
    if number < least:
        raise Impossible(f"{what} cannot be " + (f"less than {least}" if least else "negative"))
    if most is not None and number > most:
        raise Impossible(f"{what} cannot be more than {most:,}")
    return number
