"""The practice page: endless questions, and the counting drills."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

import ipywidgets as w

from domino_lib.errors import Impossible
from domino_lib.exercises.definition import Exercise
from domino_lib.pictures.markup import prose
from domino_lib.questions import all_exercises, exercise
from domino_lib.widgets.live import Held, LiveView, menu, row, text_box

DRILLS = {
    "1. One suit": "count-suit",
    "2. The ends": "count-ends",
    "3. The pass list": "pass-list",
    "4. Every tile": "name-tiles",
}
RUN_TO_ADVANCE = 3
GAP_BEFORE_RETURN = 2


class Attempt(NamedTuple):
    """A kind of question, and whether the first answer that could be judged was right."""

    name: str
    right: bool


def next_kind(names: Sequence[str], attempts: Sequence[Attempt], rng: Random) -> str:
    """A kind that was missed comes back after a short gap, until it is answered at the first try."""
    rested = [name for name in names if name not in dict(attempts[-GAP_BEFORE_RETURN:])] or names
    missed = [name for name, right in dict(attempts).items() if not right and name in rested]
    return missed[0] if missed else rng.choice(rested)


def _quiz(
    title: str, pick: Callable[[list[Attempt], Random], str], options: Sequence[w.Widget], seed: int | None
) -> LiveView:
    attempts: list[Attempt] = []
    rng, answer, feedback = Random(seed), text_box("Your answer"), w.HTML()
    # The first question is fixed, so that the notebook reads the same each time that it is run.
    asked, judged = Held(value=exercise(pick([], Random(0))).variant(seed or 0)), Held(value=False)

    def record(right: bool) -> None:
        if not judged.value:
            attempts.append(Attempt(asked.value.name, right))
            judged.value = True

    def settle() -> None:
        result = asked.value.problem.judge(answer.value)
        if result.verdict in ("right", "wrong"):
            record(result.verdict == "right")
        score = f"{sum(attempt.right for attempt in attempts)} of {len(attempts)} right at the first try."
        feedback.value = (result.html if answer.value.strip() else "") + prose(score * bool(attempts))

    def advance() -> None:
        asked.value = exercise(pick(attempts, rng)).variant(rng.getrandbits(32))
        judged.value, answer.value = False, ""

    def render(asked: Exercise, **_: object) -> str:
        return asked.html

    view = LiveView(title, render, {"asked": asked, "answer": answer}, settle)
    for option in options:
        option.observe(lambda _: view.change(advance), "value")
    answering = row(
        answer, view.button("Check", lambda: None), view.button("Next question", advance, one_click=True)
    )
    return view.arranged([row(*options)], [answering, feedback])


def practice(seed: int | None = None) -> LiveView:
    kinds = [found for found in all_exercises() if found.lesson and found.vary and not found.needs_code]
    ticks = {
        lesson: w.Checkbox(
            lesson <= 3, description=f"Lesson {lesson}", indent=False, layout={"width": "100px"}
        )
        for lesson in sorted({found.lesson for found in kinds})
    }

    def pick(attempts: list[Attempt], rng: Random) -> str:
        names = [found.name for found in kinds if ticks[found.lesson].value]
        if not names:
            raise Impossible("tick at least one lesson")
        return next_kind(names, attempts, rng)

    return _quiz("Fresh questions", pick, list(ticks.values()), seed)


def drills(seed: int | None = None) -> LiveView:
    level = menu("Drill", DRILLS)
    counted_from = Held(value=0)

    def pick(attempts: list[Attempt], rng: Random) -> str:
        run = attempts[counted_from.value :][-RUN_TO_ADVANCE:]
        if run == [Attempt(level.value, True)] * RUN_TO_ADVANCE:
            counted_from.value = len(attempts)
            level.index = min(level.index + 1, len(DRILLS) - 1)
        return str(level.value)

    return _quiz("Counting drills", pick, [level], seed)
