"""With either set-up in docs/class-server.md, a learner never has half of a teacher's change."""

import json
import shutil

import pytest

from domino_course.cli import main
from domino_course.launch.working_copy import shipped_lessons
from tests.benchmarks.lesson_updates import NAME, as_saved, git, new_repository, publish
from tests.course.learners import LESSON_3

LESSON = json.loads((shipped_lessons() / LESSON_3).read_bytes())


def reworded(words, *places):
    cells = list(LESSON["cells"])
    for place in places:
        cells[place] = cells[place] | {"source": [words]}
    return as_saved(LESSON | {"cells": cells})


# The learner has written in one of the two cells that the teacher changes.
TEACHERS, LEARNERS = reworded("The teacher's", 0, -1), reworded("The learner's", -1)


def test_update_gives_the_teachers_lesson_and_keeps_the_learners(tmp_path):
    teacher, learner = tmp_path / "teacher", tmp_path / "learner"
    teacher.mkdir()
    (teacher / NAME).write_bytes(as_saved(LESSON))
    command = ["update", str(learner), "--lessons", str(teacher)]
    assert main(command) == 0
    (learner / NAME).write_bytes(LEARNERS)
    (teacher / NAME).write_bytes(TEACHERS)
    assert main(command) == 0
    assert (learner / NAME).read_bytes() == TEACHERS
    assert (learner / "earlier" / NAME).read_bytes() == LEARNERS


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
@pytest.mark.parametrize("has_rule", [True, False])
def test_only_the_repositorys_rule_keeps_a_merge_from_mixing_them(tmp_path, has_rule):
    teacher, learner = tmp_path / "teacher", tmp_path / "learner"
    new_repository(teacher, as_saved(LESSON), has_rule)
    git(tmp_path, "clone", "teacher", "learner")
    publish(learner, LEARNERS)
    publish(teacher, TEACHERS)
    git(learner, "pull", "--no-rebase", "--no-edit", "-Xours")  # as nbgitpuller merges
    arrived = (learner / NAME).read_bytes()
    if has_rule:
        assert arrived == LEARNERS
    else:
        assert b"The teacher's" in arrived and b"The learner's" in arrived
