"""The plans and the curriculum tables agree with the outlines, the exercises and the routes."""

import re
from importlib.resources import files
from pathlib import Path

import nbformat
import pytest

from domino_course.questions import all_exercises, exercise
from domino_course.questions.lessons import LESSONS
from domino_course.questions.routes import ROUTES, sitting_with, sittings_of

PLANS = files("domino_course") / "plans"
ROOT = Path(__file__).parents[1]
PARTS = (
    "Aims",
    "Bring",
    "Activity",
    "The hard step",
    "Errors to expect",
    "Discuss",
    "More help",
    "Finished early",
)
EXERCISE_NUMBER = r"\b(?:[A-F]|\d+)\.\d+\b"
BY_NUMBER = {found.number: found for found in all_exercises()}


def label(place):
    return f"{place.lesson}/{place.number}"


SITTINGS = {label(place): place for place in sittings_of(*LESSONS)}
every_sitting = pytest.mark.parametrize("place", SITTINGS.values(), ids=SITTINGS.keys())


def sections(lesson):
    path = PLANS / LESSONS[lesson].notebook.replace(".ipynb", ".md")
    return path.read_text(encoding="utf-8").split("\n## ")[1:]


def plan_for(place):
    return sections(place.lesson)[place.number - 1]


def part(place, name):
    """The words from a bold lead-in to the next, or nothing if the plan has no such part."""
    found = re.search(rf"^\*\*{name}\.\*\*(.*?)(?=^\*\*|\Z)", plan_for(place), re.DOTALL | re.MULTILINE)
    return " ".join(found[1].split()) if found else ""


def rows(markdown):
    """The cells of every table, without its header."""
    bodies = re.findall(r"^\|---.*\n((?:\|.*\n)+)", markdown, re.MULTILINE)
    return [[cell.strip() for cell in row.split("|")[1:-1]] for body in bodies for row in body.splitlines()]


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_plan_has_the_outlines_sittings(lesson):
    expected = [f"Sitting {n}: {sitting.title}" for n, sitting in enumerate(LESSONS[lesson].sittings, 1)]
    assert [section.splitlines()[0] for section in sections(lesson)] == expected


@every_sitting
def test_a_sitting_has_every_part(place):
    assert [name for name in PARTS if not part(place, name)] == []
    assert re.search(r"\? \*.+\*$", part(place, "Discuss"))


@every_sitting
def test_the_minutes_run_without_a_gap_to_the_outlines_total(place):
    starts, ends = zip(*(map(int, minutes.split("–")) for minutes, _ in rows(plan_for(place))), strict=True)
    assert starts == (0, *ends[:-1])
    assert all(start < end for start, end in zip(starts, ends, strict=True))
    assert ends[-1] == place.sitting.minutes


@every_sitting
def test_each_exercise_is_set_once_and_in_its_own_sitting(place):
    in_class = re.findall(EXERCISE_NUMBER, " ".join(words for _, words in rows(plan_for(place))))
    # Only the opening list of “Finished early” sets exercises. Decimals may follow it.
    early = re.match(r"(Exercises? .*?\.( |$))?", part(place, "Finished early"))[0]
    later = re.findall(EXERCISE_NUMBER, part(place, "Homework") + " " + early)
    assert in_class
    assert sorted(in_class + later) == sorted(exercise(name).number for name in place.sitting.exercises)


@every_sitting
def test_each_error_is_a_named_mistake_of_the_exercises_beside_it(place):
    errors = part(place, "Errors to expect")
    listed = re.findall(r"- \*(.+?)\* \((.+?)\):", errors)
    assert len(listed) == errors.count("- *") > 0
    for name, numbers in listed:
        for number in numbers.split(", "):
            found = BY_NUMBER[number]
            pieces = [found.problem, *found.problem.parts]
            assert sitting_with(found) == place
            assert name in {mistake.name for piece in pieces for mistake in piece.mistakes}, number


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_thing_to_try_has_an_answer(lesson):
    places = sittings_of(lesson)
    asked, number = dict.fromkeys(places, 0), 1
    for cell in nbformat.read(ROOT / "notebooks" / LESSONS[lesson].notebook, as_version=4).cells:
        if opening := re.fullmatch(r"sitting-(\d+)", cell.id):
            number = int(opening[1])
        if "things-to-try" in cell.metadata.get("tags", ()):
            asked[places[number - 1]] += cell.source.count("\n- ")
    assert {place: f" {part(place, 'Things to try')}".count(" - ") for place in places} == asked


def test_a_curriculum_row_names_exercises_from_its_sittings_and_a_code_needs_both():
    table = rows((PLANS / "curriculum.md").read_text(encoding="utf-8"))
    assert table
    for code, topic, sittings, numbers, left_out in table:
        if not sittings:
            assert left_out and not code and not numbers, topic
            continue
        taught = {SITTINGS[name] for name in sittings.split(", ")}
        tested = {sitting_with(BY_NUMBER[number]) for number in numbers.split(", ")}
        assert tested <= taught, topic


def test_the_manual_gives_each_route_as_the_course_has_it():
    table = [row[1:4] for row in rows((ROOT / "docs/routes.md").read_text(encoding="utf-8"))]
    for route in ROUTES.values():
        assert [route.title, " ".join(map(str, route.lessons)), str(len(route.sittings))] in table
