"""A class's work as a table of learners against exercises, and the mistakes that they share."""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path

from domino_course.classroom.handed_in import Report, by_learner
from domino_course.classroom.marks import Mark, marks_of
from domino_lib.errors import Impossible
from domino_lib.pictures.markup import counted
from domino_lib.questions import all_exercises

Results = dict[str, dict[str, Mark]]

LONGEST_CELL = 400
MISTAKES_SHOWN = 10
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d"


def collect(folder: Path, report: Report, ignoring: Path | None = None) -> Results:
    """Each learner's marks, in order of name."""
    if not folder.is_dir():
        raise Impossible(f"{folder} is not a folder")
    learners = by_learner(folder, report, ignoring)
    results: Results = {}
    for path in sorted(learners):
        name = _unique(_learner_name(folder, path), taken=results, report=report)
        if marks := marks_of(name, learners[path], report):
            results[name] = marks
    if not results:
        raise Impossible(f"{folder} has no work of this course that can be read")
    return dict(sorted(results.items(), key=lambda row: row[0].casefold()))


def _learner_name(folder: Path, path: Path) -> str:
    if path == Path():
        return folder.resolve().name
    if path.suffix.lower() in (".ipynb", ".jsonl") and not (folder / path.with_suffix("")).exists():
        return path.with_suffix("").as_posix()
    return path.as_posix()


def _unique(wanted: str, taken: Collection[str], report: Report) -> str:
    """Two files may have names that differ only in ways that the table cannot show."""
    shown = {_as_text(name) for name in taken}
    wanted = unicodedata.normalize("NFC", wanted)
    name, number = wanted, 1
    while _as_text(name) in shown:
        number += 1
        name = f"({number}) {wanted}"
    if name != wanted:
        report(f"More than one learner is called {wanted}, so one has the row “{name}”.")
    return name


def _as_text(words: str) -> str:
    # Where Excel parts columns at semicolons, one inside a cell would start another, perhaps a formula.
    words = " ".join(words[:LONGEST_CELL].replace(";", ",").replace("\0", "").split())
    return f"'{words}" if re.match(_NOT_TEXT, words, re.IGNORECASE) else words


def _cell(mark: Mark | None) -> str:
    if mark is None:
        return ""
    # With the verdict first, 3/8 is no date and =1+1 no formula.
    words = mark.verdict
    if mark.mistake:
        words += f" ({mark.mistake})"
    if not mark.rechecked:
        words += " (not rechecked)"
    if mark.typed:
        words += f": {mark.typed}"
    return _as_text(words)


def as_csv(results: Results) -> bytes:
    """Columns for each lesson that someone has begun, or if nobody has, for each that was handed in."""
    every = [(name, mark) for marks in results.values() for name, mark in marks.items()]
    names = {name for name, mark in every if mark.verdict != "unanswered"}
    if not names:
        names = {name for name, _ in every}
    lessons = {found.lesson for found in all_exercises() if found.name in names}
    columns = [found for found in all_exercises() if found.lesson in lessons]
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(["Learner", "Right", *(f"Lesson {found.lesson}: {found.name}" for found in columns)])
    for learner, marks in results.items():
        right = sum(mark.counts_as_right for mark in marks.values())
        table.writerow([_as_text(learner), right, *(_cell(marks.get(found.name)) for found in columns)])
    # Excel needs the byte-order mark to read names in other scripts.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _commonest_mistakes(results: Results) -> list[str]:
    """A line for each, starting with the one that most learners made."""
    learners: defaultdict[str, set[str]] = defaultdict(set)
    exercises: defaultdict[str, set[str]] = defaultdict(set)
    for learner, marks in results.items():
        for name, mark in marks.items():
            if mark.mistake and mark.rechecked:
                learners[mark.mistake].add(learner)
                exercises[mark.mistake].add(name)
    ranked = sorted(learners, key=lambda mistake: (-len(learners[mistake]), mistake))
    return [
        f"{counted(len(learners[mistake]), 'learner')}: {mistake} ({', '.join(sorted(exercises[mistake]))})"
        for mistake in ranked[:MISTAKES_SHOWN]
    ]


def summary(results: Results) -> list[str]:
    """The lines that are printed once the table is written."""
    mistakes = _commonest_mistakes(results)
    lines = [f"The commonest mistakes of {counted(len(results), 'learner')}:"]
    lines += [f"  {mistake}" for mistake in mistakes]
    if not mistakes:
        lines.append("  none that the checker recognises")
    marks = [mark for row in results.values() for mark in row.values()]
    if unread := sum(mark.verdict == "unreadable" for mark in marks):
        lines.append(f"{counted(unread, 'answer')} could not be read: look for “unreadable” in the table.")
    if coded := sum(not mark.rechecked for mark in marks):
        lines.append(
            f"The totals leave out {counted(coded, 'answer')} in code, whose saved verdicts may be out of"
            " date: look for “not rechecked” in the table."
        )
    lines.append(
        "This is a guide to teaching. It is no secure exam, since the solutions ship with the course."
    )
    return lines
