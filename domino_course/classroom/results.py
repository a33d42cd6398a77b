"""A folder of notebooks as a table of learners against exercises, and the mistakes that they share."""

import csv
import io
import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path

from domino_course.classroom.handed_in import Check, last_checks
from domino_course.launch.working_copy import shipped_lessons
from domino_lib.errors import Impossible
from domino_lib.pictures.markup import counted
from domino_lib.questions import all_exercises

Results = dict[str, dict[str, Check]]

LONGEST_CELL = 400
MISTAKES_SHOWN = 10
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d"


def _files(folder: Path, report: Callable[[str], object]) -> Iterator[Path]:
    """Every file but the hidden ones, among which are Jupyter's older copies of the same work."""
    for place, below, names in os.walk(folder, onerror=lambda error: report(f"Left out: {error}")):
        below[:] = sorted(name for name in below if not name.startswith((".", "__MACOSX")))
        yield from (Path(place, name) for name in sorted(names) if not name.startswith("."))


def collect(folder: Path, report: Callable[[str], object], ignoring: Path | None = None) -> Results:
    """Each learner's checks. A file that cannot be used is reported, and the rest are read."""
    if not folder.is_dir():
        raise Impossible(f"{folder} is not a folder")
    lessons = {path.name for path in shipped_lessons().glob("*.ipynb")}
    results: Results = {}
    for path in _files(folder, report):
        if ignoring and os.path.realpath(path) == os.path.realpath(ignoring):
            continue
        name = unicodedata.normalize("NFC", path.relative_to(folder).as_posix())
        try:
            checks = last_checks(path)
        except (Impossible, OSError) as error:
            report(f"Left out {name}: {getattr(error, 'strerror', error)}.")
            continue
        if path.name in lessons and "/" in name:
            learner = name.rpartition("/")[0]  # the course's own name says nothing of whose work it is
        else:
            learner = name if path.with_suffix("").exists() else name.removesuffix(".ipynb")
        row = results.setdefault(learner, {})
        row |= {
            key: check for key, check in checks.items() if key not in row or check.verdict != "unanswered"
        }
    if not results:
        raise Impossible(f"{folder} has no notebook of this course that can be read")
    return dict(sorted(results.items(), key=lambda row: row[0].casefold()))


def _text(words: str) -> str:
    # Where Excel parts columns at semicolons, one inside a cell would start another, perhaps a formula.
    words = " ".join(words[:LONGEST_CELL].replace(";", ",").replace("\0", "").split())
    return f"'{words}" if re.match(_NOT_TEXT, words, re.IGNORECASE) else words


def _cell(check: Check | None) -> str:
    if check is None:
        return ""
    if check.verdict == "unanswered":
        return check.verdict
    notes = [note for note in (check.mistake, "" if check.rechecked else "not rechecked") if note]
    # With the verdict first, 3/8 is no date and =1+1 no formula.
    return _text(
        check.verdict + "".join(f" ({note})" for note in notes) + f": {check.typed}" * bool(check.typed)
    )


def as_csv(results: Results) -> bytes:
    """Columns for each lesson that someone has begun, or if nobody has, for each that was handed in."""
    seen = [(name, check) for checks in results.values() for name, check in checks.items()]
    begun = {name for name, check in seen if check.verdict != "unanswered"} or dict(seen)
    lessons = {found.lesson for found in all_exercises() if found.name in begun}
    columns = [found for found in all_exercises() if found.lesson in lessons]
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(["Learner", "Right", *(f"Lesson {found.lesson}: {found.name}" for found in columns)])
    for learner, checks in results.items():
        right = sum(check.verdict == "right" for check in checks.values())
        table.writerow([_text(learner), right, *(_cell(checks.get(found.name)) for found in columns)])
    # Excel needs the byte-order mark to read names in other scripts.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def commonest_mistakes(results: Results) -> list[str]:
    """A line for each, starting with the one that most learners made."""
    made: dict[str, list[tuple[str, str]]] = {}
    for learner, checks in results.items():
        for name, check in checks.items():
            if check.mistake:
                made.setdefault(check.mistake, []).append((learner, name))
    ranked = sorted(made, key=lambda mistake: (-len(dict(made[mistake])), mistake))
    return [
        f"{counted(len(dict(made[mistake])), 'learner')}: {mistake}"
        f" ({', '.join(sorted({name for _, name in made[mistake]}))})"
        for mistake in ranked[:MISTAKES_SHOWN]
    ]
