"""What a learner has done since the kernel started: guesses, and the checks so far."""

from html import escape
from typing import Any

from domino_lib.errors import Impossible
from domino_lib.exercises.definition import all_exercises, last_checks
from domino_lib.exercises.kinds import Chance, Count, Number
from domino_lib.exercises.problem import Feedback
from domino_lib.pictures.diagrams import bars
from domino_lib.pictures.markup import Panel, aside, block, percent, prose, table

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


def reveal(name: str, result: Any) -> Panel:
    """Show a result beside the guess. A number between 0 and 1 is shown as a chance."""
    typed = _guesses.get(name, "")
    opening = f"You guessed {typed}." if typed else "You made no guess."
    if isinstance(result, str):
        return _note(f"{opening} The result: {result}.")
    value = float(result)
    chance = 0 < value < 1
    digits = 0 if value.is_integer() else 2
    shown = percent(value) if chance else f"{value:,.{digits}f}"
    if getattr(result, "denominator", 1) != 1:
        shown = f"{result}, or about {shown}"
    words = f"{opening} The result: {shown}."
    try:
        guessed = float((Chance() if chance else Number() if digits else Count()).read(typed).value)
    except (Impossible, OverflowError):
        return _note(words)
    if chance and 1 < guessed <= 100:
        guessed /= 100
        words += " Your guess is drawn as a percentage."
    if min(guessed, value) < 0 or guessed > (1 if chance else 10**18):
        return _note(words)
    most = 1 if chance else max(guessed, value) or 1
    picture = bars(
        {"your guess": guessed, "the result": value}, most, ["the result"], None if chance else digits
    )
    return _note(words, block(picture.html))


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
    words = f"{sum(check.verdict == 'right' for check in checks)} of {len(checks)} right so far."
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
