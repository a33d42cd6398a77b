"""What a learner has done since the kernel started: guesses, and the checks so far."""

from html import escape
from numbers import Real
from typing import Any

from sympy.logic.boolalg import BooleanAtom

from domino_lib.errors import Impossible
from domino_lib.exercises.definition import last_checks
from domino_lib.exercises.kinds import Chance, Count, Number
from domino_lib.exercises.problem import Feedback
from domino_lib.pictures.diagrams import bars
from domino_lib.pictures.markup import Panel, aside, block, folded, percent, prose, table
from domino_lib.questions import all_exercises

LONGEST_GUESS = 200

_guesses: dict[str, str] = {}


def _note(words: str, more: str = "") -> Panel:
    return Panel(aside(block(escape(words)) + more), words)


def guess(name: str, answer: Any = "") -> Panel:
    """Keep a guess until `reveal` sets it beside the result. A guess is never marked."""
    _guesses[name] = str(answer).strip()[:LONGEST_GUESS]
    if not _guesses[name]:
        return _note("Type your guess between the empty quotes, and run this cell again.")
    return _note(f"Your guess is noted: {_guesses[name]}")


def _described(result: Any) -> str:
    if isinstance(result, bool | BooleanAtom):
        return "the claim is true" if result else "the claim is false"
    if isinstance(result, str):
        return result
    if result % 1 == 0:
        return f"{int(result):,}"
    rounded = percent(result) if 0 < result < 1 else f"{float(result):,.2f}"
    return f"{result} ({rounded})" if hasattr(result, "denominator") else rounded


def _side_by_side(typed: str, result: Any) -> str:
    """Two bars, where the guess and the result are both numbers that a bar can show."""
    if not isinstance(result, Real) or isinstance(result, bool):
        return ""
    value = float(result)
    is_chance, digits = 0 < value < 1, 0 if value.is_integer() else 2
    try:
        guessed = float((Chance() if is_chance else Number() if digits else Count()).read(typed).value)
    except (Impossible, OverflowError):
        return ""
    if is_chance and guessed > 1:
        guessed /= 100  # a chance of 27 can only mean 27%
    if not digits and 0 < guessed < 1:
        return ""  # a share was given for a count
    if min(guessed, value) < 0 or guessed > (1 if is_chance else 10**18):
        return ""
    lengths, most = {"your guess": guessed, "the result": value}, 1 if is_chance else max(guessed, value, 1)
    return block(bars(lengths, most, ["the result"], None if is_chance else digits).html)


def reveal(name: str, result: Any) -> Panel:
    """Show a result beside the guess: a number, words, or whether a claim is true."""
    typed, words = _guesses.get(name), f"The result: {_described(result)}."
    if not typed:
        return Panel(aside(folded("Guess first, or unfold the result", block(escape(words)))), words)
    return _note(f"You guessed {typed}. {words}", _side_by_side(typed, result))


def summary(lesson: int) -> Panel:
    """The last check of each exercise in a lesson, and what to revisit."""
    exercises = [found for found in all_exercises() if found.lesson == lesson]
    if not exercises:
        raise Impossible(f"there are no exercises for lesson {lesson}")
    checks = [last_checks.get(found.name, Feedback("unanswered", "")) for found in exercises]
    revisit = [
        found.topic + (f" ({check.mistake})" if check.mistake else "")
        for found, check in zip(exercises, checks, strict=True)
        if check.verdict not in ("right", "unanswered")
    ]
    tally = [
        check.verdict == "right"
        for found, check in zip(exercises, checks, strict=True)
        if not found.needs_code
    ]
    words = f"{sum(tally)} of {len(tally)} right so far" + (
        ", not counting optional ones." if len(tally) < len(checks) else "."
    )
    if revisit:
        words += f" To revisit: {'; '.join(revisit)}."
    if any(found.name not in last_checks for found in exercises):
        words += (
            " Only checks run since the kernel started are counted: choose Run, then Run All Cells, to count"
            " all."
        )
    results = table(
        {
            "Exercise": [found.topic + " (optional)" * found.needs_code for found in exercises],
            "Last check": [check.verdict for check in checks],
        }
    )
    return Panel(prose(words) + results.html, f"{words}\n{results}")
