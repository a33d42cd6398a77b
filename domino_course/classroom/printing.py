"""Worksheets, their key and a set to cut out, as PDF. The layout is in templates/paper.typ."""

import json
from pathlib import Path
from random import Random
from typing import Any

import typst

from domino_course.classroom.answers import written
from domino_course.classroom.typeset import paragraphs, pieces
from domino_lib.dominoes.tiles import domino_set
from domino_lib.errors import Impossible, whole_number
from domino_lib.exercises.definition import TRIES, Exercise
from domino_lib.exercises.kinds import Chance, Choice, Formula, Number, Play
from domino_lib.exercises.problem import Problem
from domino_lib.pictures.canvas import MARGIN, WHITE, Picture
from domino_lib.pictures.markup import plain
from domino_lib.pictures.pips import HALF, tile_marks
from domino_lib.questions import all_exercises
from domino_lib.questions.lessons import LESSONS

MOST_COPIES = 200
PAPERS = {"a4": "a4", "letter": "us-letter"}


def sheets(lesson: int, copies: int, seed: int) -> list[list[Exercise]]:
    """The questions on each sheet. No two are alike, and asking for more leaves the first unchanged."""
    on_paper = [
        exercise for exercise in all_exercises() if exercise.lesson == lesson and not exercise.needs_code
    ]
    if not on_paper:
        raise Impossible(f"there is no lesson {lesson}: the last is {all_exercises()[-1].lesson}")
    rng = Random(whole_number(seed, "a seed"))
    different: dict[object, list[Exercise]] = {}
    for _ in range(whole_number(copies, "the number of copies", 1, MOST_COPIES) + TRIES):
        sheet = [exercise.variant(rng.getrandbits(32)) for exercise in on_paper]
        as_printed = tuple((exercise.question, exercise.problem.picture) for exercise in sheet)
        different.setdefault(as_printed, sheet)
        if len(different) == copies:
            return list(different.values())
    raise Impossible(f"lesson {lesson} has too few variants for {copies} different sheets")


def _how(problem: Problem) -> str:
    if isinstance(problem.kind, Choice):
        return f"Choose one: {' / '.join(f'“{option}”' for option in problem.kind.options)}."
    if isinstance(problem.kind, Play):
        return "Name the tile, and the end that it goes on."
    if isinstance(problem.kind, Number) and problem.kind.estimate:
        return "Two significant figures will do."
    if isinstance(problem.kind, Chance):
        return "Give an exact fraction."
    return ""


def _figure(picture: Picture) -> dict[str, Any]:
    # On white, because a printer would turn the card's tint into a grey haze.
    return {"svg": picture.svg_on(WHITE), "alt": picture.alt, "width": picture.width + 2 * MARGIN}


def _question(problem: Problem) -> dict[str, Any]:
    picture = _figure(problem.picture) if problem.picture else None
    return {"text": paragraphs(problem.question), "picture": picture, "how": _how(problem)}


def _decimal(problem: Problem) -> str:
    """What follows an exact fraction, for marking an answer that came from a calculator."""
    if not isinstance(problem.kind, Number) or problem.kind.estimate or problem.answer == int(problem.answer):
        return ""
    return f"≈ ${float(problem.answer):.3g}$"


def _slips(problem: Problem) -> str:
    slips = "; ".join(f"{written(problem.kind, slip.value)} ({slip.name})" for slip in problem.mistakes)
    # In small print a stacked fraction is too small to read, so only a formula is typeset.
    return slips if isinstance(problem.kind, Formula) else plain(slips)


def _worked(exercise: Exercise) -> dict[str, Any]:
    problem = exercise.problem
    return {
        "topic": exercise.topic,
        "answer": pieces(written(problem.kind, problem.answer)),
        "decimal": pieces(_decimal(problem)),
        "working": paragraphs(problem.solution),
        "slips": pieces(_slips(problem)),
    }


def _pdf(layout: str, paper: str, **content: Any) -> bytes:
    given = json.dumps({"layout": layout, "paper": PAPERS[paper], **content})
    template = Path(__file__).with_name("templates") / "paper.typ"
    # With Typst's own fonts alone, the pages are the same on every computer.
    return typst.compile(str(template), ignore_system_fonts=True, sys_inputs={"given": given})


def worksheets(lesson: int, copies: int, seed: int, paper: str) -> dict[str, bytes]:
    """The sheets and the key, by the names of their files."""
    chosen = sheets(lesson, copies, seed)
    heading = {"lesson": lesson, "seed": seed, "title": LESSONS[lesson].title}
    questions = [[_question(exercise.problem) for exercise in sheet] for sheet in chosen]
    answers = [[_worked(exercise) for exercise in sheet] for sheet in chosen]
    return {
        f"lesson-{lesson:02}-seed-{seed}-sheets.pdf": _pdf("sheets", paper, sheets=questions, **heading),
        f"lesson-{lesson:02}-seed-{seed}-key.pdf": _pdf("key", paper, sheets=answers, **heading),
    }


def cut_out(highest: int, paper: str) -> dict[str, bytes]:
    frame = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {HALF} {2 * HALF}">'
    # A tile's own rounded edge is left out, so that neighbours share one straight cut.
    tiles = [f"{frame}{tile_marks(tile, 0, 0)}</svg>" for tile in domino_set(highest)]
    return {f"double-{highest}-set.pdf": _pdf("cut-out", paper, tiles=tiles, highest=highest)}
