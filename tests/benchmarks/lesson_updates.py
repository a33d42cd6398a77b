"""A teacher changes two cells of a lesson that a learner has run and saved. What does the learner get?

The first is reworded. Each of the others in turn is reworded, removed, and followed by a new one.
Needs git and nbgitpuller.
"""

import argparse
import json
import shutil
import subprocess
import sys
from collections import Counter
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory

from domino_course.launch.working_copy import shipped_lessons, update

ATTRIBUTES = Path(__file__).parents[2] / ".gitattributes"
NAME = "lesson.ipynb"
THEIRS, OWN, MIXTURE = "the teacher's", "their own", "a mixture"


def as_saved(notebook, first_run=1):
    """The bytes that Jupyter writes after Run All."""
    notebook = deepcopy(notebook)
    code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    for number, cell in enumerate(code, first_run):
        for holder in (cell, *cell["outputs"]):
            if "execution_count" in holder:
                holder["execution_count"] = number
    return (json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode()


def reworded(cell):
    return cell | {"source": ["# Changed\n", *cell["source"]]}


def changes(notebook):
    first, *others = notebook["cells"]
    for place, cell in enumerate(others):
        added = cell | {"id": "added", "source": ["# Added"]}
        for in_its_place in ([reworded(cell)], [], [cell, added]):
            cells = [reworded(first), *others[:place], *in_its_place, *others[place + 1 :]]
            yield notebook | {"cells": cells}


def git(folder, *words):
    author = ["-c", "user.name=Teacher", "-c", "user.email=teacher@example.org"]
    subprocess.run(["git", *author, *words], cwd=folder, check=True, capture_output=True)


def publish(teacher, lesson):
    (teacher / NAME).write_bytes(lesson)
    git(teacher, "add", ".")
    git(teacher, "commit", "-m", "Change the lesson")


def new_repository(teacher, lesson, has_rule):
    teacher.mkdir()
    git(teacher, "init", "--initial-branch", "main")
    if has_rule:
        shutil.copy(ATTRIBUTES, teacher)
    publish(teacher, lesson)


def pull(learner, teacher):
    from nbgitpuller import GitPuller  # The tests use the rest of this file without it.

    list(GitPuller(teacher.as_uri(), str(learner), branch="main").pull())


def cells_of(lesson):
    """What a reader sees of a lesson, whatever its run numbers."""
    try:
        return [(cell["id"], cell["source"]) for cell in json.loads(lesson)["cells"]]
    except (ValueError, KeyError):
        return None


def outcomes(notebook, bring, has_rule):
    """How often the learner is left with each version."""
    # They have run it twice, so that their run numbers are not the teacher's.
    saved = as_saved(notebook, first_run=101)
    for changed in map(as_saved, changes(notebook)):
        with TemporaryDirectory() as scratch:
            teacher, learner = Path(scratch, "teacher"), Path(scratch, "learner")
            new_repository(teacher, as_saved(notebook), has_rule)
            bring(learner, teacher)
            (learner / NAME).write_bytes(saved)
            publish(teacher, changed)
            bring(learner, teacher)
            arrived = (learner / NAME).read_bytes()
        if cells_of(arrived) == cells_of(changed):
            yield THEIRS
        else:
            yield OWN if arrived == saved else MIXTURE


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lesson", type=int, default=3)
    (path,) = shipped_lessons().glob(f"{parser.parse_args().lesson:02}-*.ipynb")
    notebook = json.loads(path.read_bytes())
    print(f"{path.name}: {len(list(changes(notebook)))} updates. The learner is left with:")
    mixtures = 0
    for title, bring, has_rule in [
        ("nbgitpuller, without .gitattributes", pull, False),
        ("nbgitpuller", pull, True),
        ("domino-course update", update, True),
    ]:
        counts = Counter(outcomes(notebook, bring, has_rule))
        print(
            f"  {title}:", ", ".join(f"{kind} {counts[kind]}" for kind in (THEIRS, OWN, MIXTURE)), flush=True
        )
        if has_rule:
            mixtures += counts[MIXTURE]
    if mixtures:
        sys.exit("A documented set-up left a mixture.")


if __name__ == "__main__":
    main()
