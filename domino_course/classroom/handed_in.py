"""The answers in a learner's notebook, found and judged without running any of its code."""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from domino_lib.errors import Impossible
from domino_lib.exercises.arithmetic import evaluate, tidy
from domino_lib.exercises.definition import Exercise
from domino_lib.exercises.problem import HEADINGS
from domino_lib.questions import all_exercises

MOST_MEGABYTES = 50
LONGEST_CODE = 20_000
_CHECK = r"""(?:\w+\.)?exercise\s*\(\s*["']([^"']+)["']\s*\)\s*\.check\b\s*\(?(.*?)\)?"""


class Check(NamedTuple):
    typed: str
    verdict: str
    mistake: str = ""
    rechecked: bool = True


def _parsed(source: str) -> ast.Module | None:
    with (
        warnings.catch_warnings(action="ignore"),
        suppress(SyntaxError, ValueError, RecursionError, MemoryError),
    ):
        return ast.parse(source) if len(source) <= LONGEST_CODE else None
    return None


def _calls(source: str) -> Iterator[tuple[str, ast.expr | str]]:
    """Each check's exercise and answer, from the top. An answer that Python would refuse comes as text."""
    tree = _parsed(source)
    if tree is None:
        # A slip elsewhere in the cell does not cost the answer.
        for line in source.splitlines():
            if found := re.fullmatch(_CHECK, " ".join(line[:LONGEST_CODE].split())):
                yield from _calls(found[0]) if _parsed(found[0]) else [(found[1], found[2])]
        return
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        match call.func:
            case ast.Attribute(
                ast.Call(ast.Name("exercise") | ast.Attribute(attr="exercise"), [ast.Constant(str(name))]),
                "check",
            ):
                given = [*call.args, *(keyword.value for keyword in call.keywords)] or [ast.Constant("")]
                yield name, given[0] if len(given) == 1 else ",".join(map(ast.unparse, given))


def _value(answer: ast.expr) -> Any:
    """What Python would make of a literal or of plain arithmetic. Anything else is a ValueError."""
    with suppress(ValueError):
        return ast.literal_eval(answer)
    text = ast.unparse(answer)
    if not re.fullmatch(r"[\d.()*/+ -]+", text):
        raise ValueError("this is code")
    value = evaluate(tidy(text))
    return int(value) if value.denominator == 1 else float(value)


def _judged(found: Exercise, answer: ast.expr | str, saved: dict[str, Any]) -> Check:
    if isinstance(answer, str):
        # Python refused it, most often over its quotes, but what was meant may be plain enough.
        feedback = found.problem.judge(re.sub(r"""^["']{2}\)|["'“”‘’]""", "", answer))
        return Check(
            answer, "unreadable" if feedback.verdict == "unanswered" else feedback.verdict, feedback.mistake
        )
    try:
        value = _value(answer)
    except (ValueError, TypeError, OverflowError, RecursionError):
        return _as_saved(found, ast.unparse(answer), saved)
    feedback = found.problem.judge(value)
    return Check(value if isinstance(value, str) else ast.unparse(answer), feedback.verdict, feedback.mistake)


def _as_saved(found: Exercise, typed: str, saved: dict[str, Any]) -> Check:
    verdict, mistake = saved.get("verdict"), saved.get("mistake")
    known = mistake in [known.name for known in found.problem.mistakes]
    return Check(
        typed, verdict if verdict in list(HEADINGS) else "no result", str(mistake) if known else "", False
    )


def _checks(cell: dict[str, Any], exercises: dict[str, Exercise]) -> Iterator[tuple[str, Check]]:
    source = "".join(cell["source"])
    marks = [output.get("metadata", {}).get("text/html", {}) for output in cell.get("outputs", [])]
    saved = {mark["domino_lib"].get("exercise"): mark["domino_lib"] for mark in marks if "domino_lib" in mark}
    calls = list(_calls(source))
    for name, answer in calls:
        if name in exercises:
            yield name, _judged(exercises[name], answer, saved.get(name, {}))
    # Checked in some roundabout way, such as through a variable.
    for name in saved.keys() & exercises.keys() if not calls else ():
        yield name, _as_saved(exercises[name], "", saved[name])


def last_checks(path: Path) -> dict[str, Check]:
    """The check that counts for each exercise: the last to be run, and a blank only if all are blank."""
    if not path.is_file():
        raise Impossible("it is not an ordinary file")
    if path.stat().st_size > MOST_MEGABYTES * 10**6:
        raise Impossible(f"it is over {MOST_MEGABYTES} MB")
    exercises = {found.name: found for found in all_exercises()}
    tries: dict[str, list[tuple[int, Check]]] = {}
    try:
        for cell in json.loads(path.read_bytes())["cells"]:
            for name, check in (
                _checks(cell, exercises) if cell["cell_type"] not in ("markdown", "raw") else ()
            ):
                tries.setdefault(name, []).append((int(cell.get("execution_count") or 0), check))
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
        raise Impossible("it is damaged, or is not a notebook") from None
    if not tries:
        raise Impossible("it has none of the course's exercises")
    last = {}
    for name, every in tries.items():
        answered = [(run, check) for run, check in every if check.verdict != "unanswered"] or every
        # Unless every cell has a number from being run, only their order on the page is known.
        if all(run for run, _ in answered):
            answered.sort(key=lambda attempt: attempt[0])
        last[name] = answered[-1][1]
    return last
