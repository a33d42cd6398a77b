"""A class's marks as a table in which a spreadsheet finds only text."""

import csv
import io
import re

from domino_course.classroom.marks import Mark
from domino_course.classroom.results import Results, legible

# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d"


def _as_text(words: str) -> str:
    words = legible(words)
    return f"'{words}" if re.match(_NOT_TEXT, words, re.IGNORECASE) else words


def _cell(mark: Mark | None) -> str:
    # With the verdict first, 3/8 is no date and =1+1 no formula.
    return _as_text(mark.in_words) if mark else ""


def as_csv(results: Results) -> bytes:
    columns = [(section, found.name) for section in results.sections for found in section.exercises]
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(["Learner", "Right", *(_as_text(f"{section.label}: {name}") for section, name in columns)])
    for learner in results.learners:
        marks = [section.marks.get(learner, {}).get(name) for section, name in columns]
        right = sum(mark.counts_as_right for mark in marks if mark)
        table.writerow([_as_text(learner), right, *map(_cell, marks)])
    # Excel needs the byte-order mark to read names in other scripts.
    return text.getvalue().encode("utf-8-sig", errors="replace")
