"""Worksheets, their key and a set to cut out, as PDF. The layout is in templates/paper.typ."""

import json
import re
from pathlib import Path
from random import Random
from typing import Any

import typst

from domino_course.classroom.typeset import paragraphs, pieces
from domino_course.launch.working_copy import shipped_lessons
from domino_lib.dominoes.tiles import domino_set
from domino_lib.errors import Impossible, whole_number
from domino_lib.exercises.definition import TRIES, Exercise
from domino_lib.exercises.kinds import Chance, Choice, Formula, Number, Play, Suits, TileSet
from domino_lib.exercises.problem import Problem
from domino_lib.pictures.canvas import CARD, MARGIN, WHITE, Picture
from domino_lib.pictures.pips import HALF, tile_face
from domino_lib.questions import all_exercises

MOST_COPIES = 200
PAPERS = {"a4": "a4", "letter": "us-letter"}


def sheets(lesson: int, copies: int, seed: int) -> list[list[Exercise]]:
    """The questions on each sheet. No two are alike, and asking for more leaves the first unchanged."""
    on_paper = [found for found in all_exercises() if found.lesson == lesson and not found.needs_code]
    if not on_paper:
        raise Impossible(f"there is no lesson {lesson}: the last is {all_exercises()[-1].lesson}")
    rng = Random(whole_number(seed, "a seed"))
    different: dict[str, list[Exercise]] = {}
    for _ in range(whole_number(copies, "the number of copies", 1, MOST_COPIES) + TRIES):
        sheet = [found.variant(rng.getrandbits(32)) for found in on_paper]
        different.setdefault(repr([(found.question, found.problem.picture) for found in sheet]), sheet)
        if len(different) == copies:
            return list(different.values())
    raise Impossible(f"lesson {lesson} has too few variants for {copies} different sheets")


def written(problem: Problem, value: Any) -> str:
    """An answer as a person would write it."""
    kind = problem.kind
    if isinstance(kind, Number):
        exact = kind.read(value).value
        if kind.estimate and exact.denominator > 1:
            scale, sign = (100, "%") if isinstance(kind, Chance) else (1, "")
            return f"about {float(scale * exact):.3g}{sign}"
        return f"{exact.numerator:,}".replace("-", "−") + f"/{exact.denominator:,}" * (exact.denominator > 1)
    if isinstance(kind, Suits | TileSet):
        return ", ".join(map(str, sorted(value)))
    if isinstance(kind, Formula):
        text = str(value).replace("binomial", "C").replace("**", "^").replace(" - ", " − ")
        return re.sub(r"\*(?=[\dC])", " × ", text).replace("*", "")
    return str(value)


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


def _drawn(picture: Picture) -> dict[str, Any]:
    # On white, because a printer would turn the card's tint into a grey haze.
    return {"svg": picture.svg.replace(CARD, WHITE), "alt": picture.alt, "width": picture.width + 2 * MARGIN}


def _question(problem: Problem) -> dict[str, Any]:
    picture = problem.picture and _drawn(problem.picture)
    return {"text": paragraphs(problem.question), "picture": picture, "how": _how(problem)}


def _worked(found: Exercise) -> dict[str, Any]:
    problem = found.problem
    answer = written(problem, problem.answer)
    slips = "; ".join(f"{written(problem, mistake.value)} ({mistake.name})" for mistake in problem.mistakes)
    return {
        "topic": pieces(found.topic),
        "answer": pieces(answer),
        "decimal": (
            f"≈ {float(problem.answer):.3g}" if "/" in answer and isinstance(problem.kind, Number) else ""
        ),
        "working": paragraphs(problem.solution),
        # In small print a stacked fraction is too small to read, so only a formula is typeset.
        "slips": pieces(slips) if isinstance(problem.kind, Formula) else [("words", slips)] * bool(slips),
    }


def _pdf(layout: str, paper: str, **content: Any) -> bytes:
    given = json.dumps({"layout": layout, "paper": PAPERS[paper], **content})
    template = Path(__file__).with_name("templates") / "paper.typ"
    # With Typst's own fonts alone, the pages are the same on every computer.
    return typst.compile(str(template), ignore_system_fonts=True, sys_inputs={"given": given})


def _title(lesson: int) -> str:
    first_cell = json.loads(min(shipped_lessons().glob(f"{lesson:02}-*.ipynb")).read_bytes())["cells"][0]
    return "".join(first_cell["source"]).partition("\n")[0].lstrip("#0123456789. ")


def worksheets(lesson: int, copies: int, seed: int, paper: str) -> dict[str, bytes]:
    """The sheets and the key, by the names of their files."""
    chosen = sheets(lesson, copies, seed)
    heading = {"lesson": lesson, "seed": seed, "title": _title(lesson)}
    questions = [[_question(found.problem) for found in sheet] for sheet in chosen]
    answers = [[_worked(found) for found in sheet] for sheet in chosen]
    return {
        f"lesson-{lesson:02}-seed-{seed}-sheets.pdf": _pdf("sheets", paper, sheets=questions, **heading),
        f"lesson-{lesson:02}-seed-{seed}-key.pdf": _pdf("key", paper, sheets=answers, **heading),
    }


def cut_out(highest: int, paper: str) -> dict[str, bytes]:
    faces = [tile_face(tile, 0, 0) for tile in domino_set(highest)]
    frame = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {HALF} {2 * HALF}">{{}}</svg>'
    # A tile's own rounded edge is left out, so that neighbours share one straight cut.
    tiles = [frame.format(re.sub(r"<rect[^>]*>", "", face)) for face in faces]
    return {f"double-{highest}-set.pdf": _pdf("cut-out", paper, tiles=tiles, highest=highest)}
