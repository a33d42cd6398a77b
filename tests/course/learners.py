"""Files as learners leave them.

The notebooks in released/saved were filled in, run and saved by the first release, and then trimmed.
Two cells of lesson 3 were edited after the run: mid-hand-knock, from its right answer, and exactly-two.
"""

import json
import os
import shutil
from datetime import UTC, datetime
from pathlib import Path

from nbformat.v4 import new_code_cell, new_notebook, new_output

SAVED = Path(__file__).parent / "released" / "saved"
LESSON_2 = "02-deal-arithmetic.ipynb"
LESSON_3 = "03-hypergeometric-odds.ipynb"
LESSON_8 = "08-reading-the-table.ipynb"


def day(number):
    return datetime(2025, 3, number, tzinfo=UTC)


def dated(path, number):
    os.utime(path, (day(number).timestamp(), day(number).timestamp()))
    return path


def released(lesson, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    return shutil.copyfile((SAVED / lesson).with_suffix(".json"), path)


def check(answer, name="no-six", run=None, saved=None):
    cell = new_code_cell(f'exercise("{name}").check({answer})', execution_count=run)
    if saved:
        mark = {"domino_lib": {"exercise": name, "verdict": saved, "mistake": ""}}
        cell.outputs = [new_output("execute_result", {"text/html": saved}, metadata={"text/html": mark})]
    return cell


def notebook(path, *cells):
    cells = [new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(new_notebook(cells=cells)), encoding="utf-8")
    return path


def answer(text, name="no-six", on=1, **more):
    """A line of a work file, written out here so that the format is held to."""
    event = {"v": 1, "at": day(on).isoformat(), "act": "answer", "name": name, "text": text} | more
    return json.dumps(event | {"id": repr(event)})


def work_file(path, *lines):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)
    return path
